import type { LanguageData } from "../language-data.js";

export default {
  name: "Scots",
  regions: ["GB"],
  words: `
    the o an in tae a is wis it that for as wi on at by frae fae he she they ye we i his her thair thay its are be
    haes hae haed been wur war wes nae no or but this thir thae whilk whit wha whaur whan hou hoo why aw awso aa ane
    twa three fower five sax seiven aicht ten hunder thoosand first seicont last mair maist mony monie muckle wee sma
    ither ithers some ony onie sic ilka baith naething ocht aboot efter afore atween ower unner throu athoot wioot
    agin till intae oot doun doon aff up aroond alang amang syne sin acause gin tho sae than thare here nou noo day
    aye niver aften again yet juist jist anly gey verra weel guid better thegither awa back can coud cud wad wid will
    maun shoud micht dae daes did duin dinna didna canna isna wisna winna disnae dinnae didnae cannae wisnae mak maks
    makkit made tak taen gie gien gae gaed gang cam come ken kent cried cawed said uised uise fund foond pit haud
    staun telt year years time fowk man wumman bairn bairns life kintra ceety toun toon warld wirk wark hoose place
    pairt name leid auld new lang heich richt nicht hame heid north sooth wast aest locatit includin oor yer ma masel
    himsel thaim`,
  borrowsFrom: "en",
} satisfies LanguageData;
