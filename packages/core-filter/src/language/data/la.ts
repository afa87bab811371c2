import type { LanguageData } from "../language-data.js";

export default {
  name: "Latin",
  regions: [],
  words: `
    et in est non ad cum ut quod qui quae de a ab ex e sed per si esse sunt quam aut enim etiam autem vel nec neque
    atque ac hoc haec hic id ea is eius eorum eum eam eo ei eos ille illa illud illi illo ipse ipsa ipsum idem eadem
    se sibi suum sua suo suis suae suam me te mihi tibi nos vos nobis vobis ego tu meus mea noster nostra quo qua quem
    cuius cui quibus quorum quos quas quid quis quia quoque quidem tamen ergo igitur itaque nam ne nisi sive seu an
    dum donec ubi unde quando sicut sic ita tam tum tunc nunc iam semper numquam saepe adhuc deinde postea inde ibi
    vero modo tantum magis maxime valde bene satis fere inter post ante pro sine sub super apud contra propter
    secundum circa usque ob erat erant fuit fuerunt fuisse sit sint esset erit sum es sumus potest possunt posse habet
    habent habere dicit dixit dicitur inquit ait fecit facere factum facta fit fieri venit videtur dedit debet natus
    omnia omnes omnis omnium omnibus omni nihil nemo aliquid alia alii aliis alius multa multi totius unus una unum
    uno duo tres centum mille primum prima primo anno annos annis annus die dies diem tempore tempus res rem rei rebus
    rerum homo homines hominum vir vita vitae urbs urbe urbis terra terrae loco locus pars parte partem nomen nomine
    causa opus domus lingua saeculo magna magnus magno novum bonum his huius hac hanc hunc`,
} satisfies LanguageData;
