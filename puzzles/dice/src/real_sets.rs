//! Sets of dice that are sold in boxes.

/// Each set's name, its label in a menu, and its dice between commas.
const SETS: [(&str, &str, &str); 6] = [
    (
        "boggle-classic",
        "Boggle, classic",
        "AACIOT,ABILTY,ABJMO[Qu],ACDEMP,ACELRS,ADENVZ,AHMORS,BIFORX,DENOSW,DKNOTU,EEFHIY,EGKLUY,EGINTV,\
         EHINPS,ELPSTU,GILRUW",
    ),
    (
        "boggle-new",
        "Boggle",
        "AAEEGN,ABBJOO,ACHOPS,AFFKPS,AOOTTW,CIMOTU,DEILRX,DELRVY,DISTTY,EEGHNW,EEINSU,EHRTVW,EIOSST,\
         ELRTTY,HIMNU[Qu],HLNNRZ",
    ),
    (
        "big-boggle",
        "Big Boggle",
        "AAAFRS,AAEEEE,AAFIRS,ADENNN,AEEEEM,AEEGMU,AEGMNN,AFIRSY,BJK[Qu]XZ,CCENST,CEIILT,CEILPT,CEIPST,\
         DDHNOT,DHHLOR,DHLNOR,DHLNOR,EIIITT,EMOTTT,ENSSSU,FIPRSY,GORRVW,IPRRRY,NOOTUW,OOOTTU",
    ),
    (
        "boggle-master",
        "Boggle Master",
        "AAAFRS,AAEEEE,AAFIRS,ADENNN,AEEEEM,AEEGMU,AEGMNN,AFIRSY,BJK[Qu]XZ,CCNSTW,CEIILT,CEILPT,CEIPST,\
         DDLNOR,DHHLOR,DHHNOT,DHLNOR,EIIITT,EMOTTT,ENSSSU,FIPRSY,GORRVW,HIPRRY,NOOTUW,OOOTTU",
    ),
    (
        "big-boggle-2012",
        "Big Boggle, 2012",
        "AAAFRS,AAEEEE,AAFIRS,ADENNN,AEEEEM,AEEGMU,AEGMNN,AFIRSY,BBJKXZ,CCENST,EIILST,CEIPST,DDHNOT,\
         DHHLOR,DHHNOW,DHLNOR,EIIITT,EILPST,EMOTTT,ENSSSU,[Qu][In][Th][Er][He][An],GORRVW,IPRSYY,NOOTUW,OOOTTU",
    ),
    ("rosetta-abc", "ABC blocks", "BO,XK,DQ,CP,NA,GT,RE,TG,QD,FS,JW,HU,VI,AN,OB,ER,FS,LY,PC,ZM"),
];

pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    SETS.iter().map(|(name, ..)| *name)
}

/// The name and the label of each set.
pub(crate) fn presets() -> [(&'static str, &'static str); 6] {
    SETS.map(|(name, label, _)| (name, label))
}

/// The dice of the set with this name, as in the text form.
pub(crate) fn named(name: &str) -> Option<impl Iterator<Item = &'static str> + use<>> {
    SETS.iter().find(|(known, ..)| known.eq_ignore_ascii_case(name)).map(|(.., dice)| dice.split(','))
}
