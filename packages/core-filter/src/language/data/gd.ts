import type { LanguageData } from "../language-data.js";

export default {
  name: "Scottish Gaelic",
  regions: ["GB"],
  words: `
    a an agus na air e ann am tha gu bha is aig le do de mar ri i iad mi thu sinn sibh seo sin ach chan cha nach gun
    gum gur bho o mu airson nuair no nan nam anns san sa leis ris dhan don den dhen bheil eil robh bidh bhith bi biodh
    bhiodh bu b s h t d dh ma ged oir cuideachd cho fhèin eile gach uile aon cuid chuid sam bith duine daoine dhaoine
    rud rudan dè cò ciamar càite carson cuin nis diugh màireach riamh còmhnaidh tric rithist fhathast thà nas motha
    mòr mhòr mòra beag bheag math mhath fheàrr ùr ùra seann chiad dàrna dheireadh cudromach diofar fada leòr mòran
    tòrr glè gle mach steach suas sìos ais chèile còmhla eadar ro dèidh às tro thar chun aghaidh rè measg rèir
    timcheall fo agam agad aige aice againn agaibh aca leam leat leatha leotha orm ort oirre oirnn orra dhomh dhut dha
    dhi dhuinn dhaibh dhiubh mo ar ur thuirt ràdh ag rinn dhèanamh dèanamh chur cur chuir chaidh dol thèid faighinn
    fhaighinn fhuair toirt thoirt thug tighinn thàinig urrainn feumaidh faodaidh iarraidh fios faicinn cleachdadh
    bliadhna bhliadhna bliadhnaichean latha làithean àm uair fear tè boireannach clann beatha dùthaich baile bhaile
    saoghal obair taigh àite dòigh ainm seachdain mìos dà dhà trì ceithir còig sia deich ceud mìle tapadh ceann
    toiseach oidhche cànan taobh dìreach idir barrachd feadhainn`,
} satisfies LanguageData;
