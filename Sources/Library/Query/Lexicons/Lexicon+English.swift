extension Lexicon {
    static let english: Lexicon = Lexicon(
        [
            .month: """
            january, ~jan; february, feb; ?march, ~mar; ?april, apr; ?may; ?june, ~jun; july, ~jul; ?august, ~aug; \
            september, ~sep(|t); october, oct; november, nov; december, ~dec
            """,
            .weekday: """
            monday(|s), ~mon; tuesday(|s), tues, ~tue; wednesday(|s), ~wed(|s); thursday(|s), thurs, ~thu(|r); \
            friday(|s), ~fri; saturday(|s), ~sat; sunday(|s), ~sun
            """,
            .weekend: "weekend(|s)",
            .season: """
            ?spring, ~springs, springtime; summer(|s|time); autumn(|s), ?fall, ~falls; winter(|s|time)
            """,
            .midSeason: "; high summer; ; midwinter, dead of winter",
            .portionOfYear: """
            (start|beginning) of the year, early in the year; middle of the year; end of the year, late in the year
            """,
            .daysBack: "today; yesterday",
            .tomorrow: "tomorrow",
            .partOfDay: "morning; noon, midday; afternoon; evening; night; midnight",
            .partOfToday: "this morning; this noon; this afternoon; this evening; tonight, ?this night",
            .partOfYesterday: "last morning; ; last afternoon; ?last evening; ?last night; last midnight",
            .vaguePast: """
            the other (day|night|week); recently, lately, not long ago; (a|a little|a good) while (ago|back), \
            some time (ago|back); (long|a long time|ages) ago
            """,
            .sameDate: "this day, today; this (time|week|month)",

            .numberWord: """
            ; one, a, an; two; three; four; five; six; seven; eight; nine; ten; eleven; twelve; thirteen; fourteen; \
            fifteen; sixteen; seventeen; eighteen; nineteen; twenty
            """,
            .tensWord: "; ; twenty; thirty; forty; fifty; sixty",
            .vagueCount: "(a |)few, several, some; (a |)couple(| of); half (a|an); ; many",
            .andAHalf: "and a half",
            .ordinal: "last, final; first, 1st; second, 2nd; third, 3rd; fourth, 4th",
            .unit: "day, night; week; fortnight; month; year; decade",
            .pluralUnit: "days, nights; weeks, wks; fortnights; months; years, yrs; decades",
            .daySuffix: "st, nd, rd, th",
            .decadeSuffix: "s, 's",

            .step: "this; ?last, this past",
            .stepAfter: "; just gone; before last",
            .past: "(this |)past, the last, ~last, ~recent",
            .ago: "ago, back",
            .portion: """
            early(| in| on in), earlier in, beginning, start; mid, middle, midway through; late(| in), later in, end; \
            first half; second half, latter half
            """,
            .around:
                """
            (a|)round(| about), circa, near, close to, toward(|s), maybe, perhaps, probably, possibly, \
            i think(| it was), (it |)must have been
            """,
            .aroundAfter: "or so, ish, or thereabouts, maybe, i (think|guess)",
            .roughly: "about, around, roughly, approximately, maybe, almost, nearly, (just |)over, like",
            .relation: "before, prior to, leading up to; after, following; since",
            .shortly: "just, shortly, right, soon, not long, a (bit|little)",
            .between: "between",
            .to: "to, till, until, through, thru, -",
            .or: "or, and, /",

            .preposition: """
            in, on, at, during, over, from, within, back (in|on), some(| )time, earlier, in the (month|year) of, \
            in the year
            """,
            .article: "the, that, one",
            .of: "of",
            .anyWeekday: "a, one, some",
            .trailer: "'s, time",

            .idiom: """
            spring (roll|rolls|onion|onions|water|clean|cleaning|greens), (hot|thermal|mineral) spring, \
            fall (asleep|off|down|over|out|apart|ill|in love|into|behind), march (against|for|through|past), \
            may (be|have|not|well|as well), summer (house|pudding), (easter|christmas) island, last (supper|minute|name), \
            first (aid|class|name|floor), at (first|last), (than|like|as|unlike) (the |)(first|last) time, \
            first time (buyer|buyers), the day (care|job|off|shift|trip), (black|cyber) (friday|monday), \
                (march|fall) (of the|from), may (i|we|you), (april|may|june)'s, back (home|pain|to|from), \
                (my|his|her|their|your|our) (early |mid |late |)(2|3|4|5|6|7|8)0(|')s, \
                next (spring|summer|autumn|fall|winter|christmas|easter|weekend)
            """,
            .determiner: """
            the, a, an, my, our, his, her, their, your, i, we, you, he, she, they, it, with, met, saw, and, aunt, auntie, \
            's, little, long, bad, big, protest, mr, mrs, ms, miss, dr
            """,
            .measure: """
            km, m, cm, mm, kg, g, ml, ft, feet, foot, mile(|s), met(er|re)(|s), kilomet(er|re)(|s), yard(|s), step(|s), \
            word(|s), page(|s), piece(|s), calories, kcal, euro(|s), dollar(|s), pound(|s), quid, yen, hour(|s), \
            minute(|s), times, of us
            """,
            .numberLabel: "room, flight, number, bus, route, page, code, pin, cost, paid",

            .opening: """
            (the|that) day(| when| that| of), that time, the (time|night|evening|morning|afternoon|week|weekend|moment|one) \
            (i|we|when|where|that), (the |that |an |a |my |all |all the |any |)(journal |diary |)(entry|entries) \
            (about|on|of|from|with|where|when|in which|that mention|that mentions|mentioning), \
            (the |that |a |my |all |any |)(note|notes) (about|where|when|mentioning), \
            (find|show|tell) me(| about| when), (search|look) for, (i'm|im|i am) looking for, \
            find (the|that) (time|entry|note), what (did|have|had) (i|we) (write|written|say|said|note|noted|think)\
            (| about| on| of| down about), what (did|have) (i|we) (do|done|get up to), what (was i|were we) doing, \
            what happened(| at| to| with| when), where (was i|were we), (what |where |when |)(i|we) wrote about, \
            did (i|we) (ever |)(write about|mention), (did|have) (i|we) ever, (do you |i |)remember (when|the time), \
            (something|anything|everything) about, when (i|we)
            """,
            .question: """
            when (did|do|have|had|was|were|is)(| i| we| it| it that), when's, when (was|is) (the|my|our), \
            (what|which) (day|date|month|year) (did|was|were)(| i| we| it), how long ago (did|was|were)(| i| we| it), \
            how long (has it been |is it |)since(| i| we)
            """,
            .request: "find, show, get, please, (can|could) you, look up, pull up, where (is|was), where's",
            .link: "i, we, i've, i'd, when, where, that, about, ever, the time(| when| that| of), (entry|entries)",
            .closing: "~please, ~again, ~before",
            .occurrence: """
            (for the |the |my |our |)(very |)first time(| ever), (i|we) first, (the |my |)earliest, ~first; \
            (for the |the |my |our |)(very |)last time, (the |my |)most recent(| time), (i|we) last, \
                ~last, ~latest, ~most recently
            """,
        ],
        holidays: [
            .newYear: "new year(|s|'s)", .newYearsDay: "new year(|s|'s) day",
            .newYearsEve: "new year(|s|'s) eve, nye, hogmanay", .epiphany: "twelfth night",
            .valentines: "(st |saint |)valentine(s|'s)(| day)", .carnival: "mardi gras, shrove tuesday, pancake day",
            .stPatrick: "(st|saint) patrick(s|'s) day", .holyWeek: "holy week", .goodFriday: "good friday",
            .easter: "easter(|s| weekend| holidays| break)", .easterSunday: "easter (sunday|day)",
            .easterMonday: "easter monday", .mayDay: "may day", .ascension: "ascension day",
            .pentecost: "pentecost, whitsun(|day|tide)", .memorialDay: "memorial day(| weekend)",
            .midsummer: "midsummer(|'s eve|'s day| eve| day)", .independenceDay: "independence day",
            .laborDay: "labor day(| weekend)", .halloween: "hallow(een|e'en|eens)", .allSaints: "all saints(|') day",
            .bonfireNight: "bonfire night, guy fawkes (night|day)", .thanksgiving: "thanksgiving(|s| day| weekend)",
            .advent: "?advent", .christmasEve: "(christmas|xmas) eve", .christmas: "christmas(|es|time), xmas",
            .christmasDay: "(christmas|xmas) day", .boxingDay: "boxing day",
            .christmasHolidays: "(christmas|xmas) (holidays|break|vacation)", .goldenWeek: "golden week",
            .lunarNewYear: "(chinese|lunar) new year", .midAutumn: "mid autumn festival",
        ])
}
