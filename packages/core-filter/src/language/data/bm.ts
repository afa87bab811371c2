import type { LanguageData } from "../language-data.js";

export default {
  name: "Bambara",
  regions: ["ML", "BF", "CI"],
  words: `
    ka ye la a ni bɛ u o na ma ko min kɛ tɛ i n an aw ne e ale olu don de fana nka walima wala ani kɔnɔ kan fɛ bolo kɔ
    ɲɛ cɛ kɔrɔ kosɔn kama walasa sabu bawo katuguni tuma waati kabini fo sani yan yen sisan bi kunun sini tun bɛna
    tɛna mana ra nin in minnu mun jɔn jumɛn cogo di joli bɛɛ dɔ dɔw wɛrɛ wɛrɛw si foyi caman dɔɔnin kosɛbɛ dɔrɔn yɛrɛ
    tugun halisa fɔlɔ laban kelen fila saba naani duuru wɔɔrɔ wolonwula seegin kɔnɔntɔn tan kɛmɛ ba filanan mɔgɔ mɔgɔw
    muso musow cɛw den denw denmisɛnw fa du so dugu jamana diɲɛ dugukolo yɔrɔ baara wari ji dumuni tɔgɔ kuma fɛn fɛnw
    kow sira san kalo dɔgɔkun su fɔ kɛra taa taara nana sɔrɔ se dɔn ta bɔ bɔra to sigi daminɛ dɛmɛ wele mɛn lajɛ ɲini
    jira yira bila minɛ kalan sɛbɛn belebele fitinin kura ɲuman jugu ɲi ɲɔgɔn ɔwɔ ayi wa dun ala hakili fanga b y k t`,
} satisfies LanguageData;
