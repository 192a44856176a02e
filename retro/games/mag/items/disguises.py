"""How unidentified potions, scrolls, wands and rings look, in the original's spelling."""

from retro.games.mag.items.kinds import Category

DISGUISES = {
    Category.POTION: (
        "ebony", "magenta", "limpid", "emerald", "vermilion", "swirly", "silvery", "gold",
        "amethyst", "irridescent", "ochre", "smokey", "glowing", "bubbly", "oily", "viscous",
        "effervescent", "cloudy", "fuming", "syrupy",
    ),
    Category.SCROLL: (
        "Semper Ubi Sub Ubi", "Navigatum Iubet Vicissim", "E Pluribus Unix", "Tudo Poir",
        "Tuum Matrem Dat Bonum Capitem", "Ede Fecem Et Mora", "Feces In Mea Ora", "Pafonius A Um",
        "Voppter Zoy", "Oazubu Shzlaut Jaeg", "Apdaz A Ujore Uteo", "Ucme Hulag Sphitz",
        "Vas Sonarse", "Draco Te Edeat", "Capi Tuum Capitem Ex Tuo Asino", "Tiro Lasto Cuio",
        "Verbum Sapienti Est Satis", "Tua Mater Est Canem", "Rara Avis Defeceat In Tuo Capite",
        "Tuum Subligaculum Decadat", "Mein Bustenhalter Uberflute",
    ),
    Category.WAND: (
        "oaken", "ebony", "runed", "elongated", "teak", "saffron", "steel", "oblate", "iron",
        "marble", "frayed", "maple", "crystaline", "tapered", "mahogany", "whitewood", "cedar",
        "driftwood", "bone", "papyrus", "mithril",
    ),
    Category.RING: (
        "quartz", "ivory", "lapis lazuli", "ruby", "jade", "diamond", "agate", "gold",
        "aquamarine", "white gold", "opal", "saphire", "pearl", "onyx", "tiger eye", "granite",
        "crystal", "red gold", "charcoal", "brass", "wooden", "iron", "mithril", "bone",
        "leather",
    ),
}  # fmt: skip
