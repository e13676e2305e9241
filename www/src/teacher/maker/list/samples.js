// Lists to start from. Each is plain text, so it also shows what can be pasted.

/** @type {{title: import("../../../ui/words/catalogues.js").Key<"maker">, text: string, voices?: [string, string]}[]} */
export const SAMPLES = [
  {
    title: "sample_vocabulary",
    voices: ["en-US", ""],
    text: `apple 苹果\nbanana 香蕉\nteacher 老师\nstudent 学生\nlibrary 图书馆\nweather 天气\nbreakfast 早餐\nice cream 冰淇淋
umbrella 雨伞\nfriend 朋友\nbicycle 自行车\nhospital 医院\nwindow 窗户\nelephant 大象\nbirthday 生日\ntomorrow 明天`,
  },
  {
    title: "sample_times",
    text: `6 × 7 = 42\n7 × 8 = 56\n8 × 9 = 72\n6 × 6 = 36\n7 × 7 = 49\n8 × 8 = 64\n9 × 9 = 81\n6 × 8 = 48
6 × 9 = 54\n7 × 9 = 63\n4 × 7 = 28\n4 × 8 = 32`,
  },
  {
    title: "sample_animals",
    voices: ["", "en-US"],
    text: "🐶 dog\n🐱 cat\n🐼 panda\n🐯 tiger\n🐵 monkey\n🐰 rabbit\n🐸 frog\n🐧 penguin\n🐢 turtle\n🐝 bee\n🐬 dolphin\n🦋 butterfly",
  },
  {
    title: "sample_elements",
    text: `H, hydrogen\nHe, helium\nC, carbon\nN, nitrogen\nO, oxygen\nNa, sodium\nK, potassium\nFe, iron
Cu, copper\nAg, silver\nAu, gold\nPb, lead`,
  },
];
