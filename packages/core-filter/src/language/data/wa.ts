import type { LanguageData } from "../language-data.js";

export default {
  name: "Walloon",
  regions: ["BE"],
  words: `
    di li l d et les des a on ene e k ki ci c est po pa avou dins so del do å ås al el ni n nén si s i ele il dji dj
    dju ti t nos vos mi m lyi lzî leu leus ses mes nosse vosse cisse cist ces çou çoula sont esteut estént stî esse
    ont aveut avént awè pout polèt fwait fé dit dire va vént trove lomé eto ossu mins ou come cwand wice ewou pocwè
    paski adon inte sins dizo dizeu après divant disk disca conte sorlon dispoy viè tot tote tos totes tchaeke ôte
    ôtes sacwants nouk nole rén sacwè bråmint beacôp pô pus moens foirt insi asteure ouy ayir dimwin todi måy co eco
    ddja dedja seulmint vaici la bén onk deus troes cwate cénk dijh cint meye prumî prumire deujhinme dierin novea
    novele grand grande pitit ptit vî bon boune an ans anêye anêyes djoû djoûs tins côp côps feye djin djins ome feme
    efants veye payis viyaedje monde ovraedje måjhon plaece pårteye no sôre lingaedje mot mots minme sieke manire oyi
    neni`,
} satisfies LanguageData;
