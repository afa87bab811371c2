import type { LanguageData } from "../language-data.js";

export default {
  name: "Veps",
  regions: ["RU"],
  words: `
    da i om oma oli oliba ei ka a no vai ili mi miše ku kut konz kus ken mitte kudamb kudamban kudambad sikš sen se
    necen nece nened ned hän hö minä sinä mö tö hänen heiden minun sinun meiden teiden ičeze iče kaik kaiken kaikid
    kaikiš toine toižed toižen erased äi äjan vähä enamba lujas mugažo muga völ jo vaiše nügüd tämbei eglai homen
    nikonz paksus möst sid siloi jäl ghe edel täs sigä hüvin ühtes kesken täht polhe mödhe kal kanz ilma vaste päle al
    sädas olda olen oleks ole voib voiba pidab tarbiž tegeb tehta tegi sanub sanui sanuda tuleb tuli mäneb andab sab
    eläb eläba sijadase kävutadas voz voden vodel vot vozil päiv päivän aig aigan aigal kerdan ristit ristitud
    ristituid mez naine lapsed elo ma man lidn lidnan külä mail mailman rad radon kodi sija pala nimi kel kelen azj
    üks ühten kaks koume nell viž kuz kümne sada tuha ezmäine ezmäižen uz uded sur suren suremb pen hüvä vanh eläjiden
    lugu`,
} satisfies LanguageData;
