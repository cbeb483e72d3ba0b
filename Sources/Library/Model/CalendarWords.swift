/// The words of dates in German, French, Spanish, Italian, Portuguese, Dutch and Russian, in lower case.
///
/// Only whole names and their usual short forms are listed, since a prefix such as "jui" would fit two months.
package enum CalendarWords {
    /// Whether it may stand in a date but is more often plain text, as in "To do" or "Sam".
    package static func isEveryday(_ word: String) -> Bool {
        shortWeekdays.contains(word[...]) || joiners.contains(word[...])
    }

    package static func isWeekday(_ word: String) -> Bool { weekdays.contains(word[...]) }

    static func month(named word: String) -> Int? { months[word[...]] }

    private static let months: [Substring: Int] = Dictionary(
        [
            "januar jänner jän janvier janv enero ene gennaio gen janeiro januari январь января янв",
            "februar février fevrier févr fevr fév febrero febbraio fevereiro fev februari февраль февраля фев февр",
            "märz maerz mär mrz mars marzo março marco maart mrt март марта мар",
            "avril avr abril abr aprile апрель апреля апр",
            "mai mayo maggio mag maio mei май мая",
            "juni juin junio giugno giu junho июнь июня июн",
            "juli juillet juil julio luglio lug julho июль июля июл",
            "août aout agosto ago augustus август августа авг",
            "septembre septiembre setiembre settembre set setembro сентябрь сентября сен сент",
            "oktober okt octobre octubre ottobre ott outubro out октябрь октября окт",
            "novembre noviembre novembro ноябрь ноября ноя нояб",
            "dezember dez décembre decembre déc diciembre dic dicembre dezembro декабрь декабря дек",
        ].enumerated().flatMap { index, names in names.split(separator: " ").map { ($0, index + 1) } },
        uniquingKeysWith: { first, _ in first })

    private static let weekdays: Set<Substring> = words(
        """
        montag dienstag mittwoch donnerstag freitag samstag sonnabend sonntag
        lundi mardi mercredi jeudi vendredi samedi dimanche
        lunes martes miércoles miercoles jueves viernes sábado sabado domingo
        lunedì martedì mercoledì giovedì venerdì lunedi martedi mercoledi giovedi venerdi sabato domenica
        segunda terça terca quarta quinta sexta
        maandag dinsdag woensdag donderdag vrijdag zaterdag zondag
        понедельник вторник среда четверг пятница суббота воскресенье
        """)

    private static let shortWeekdays: Set<Substring> = words(
        """
        mo di mi do fr sa so lun mer jeu ven sam dim mié mie jue vie sáb sab dom gio seg ter qua qui sex
        ma wo vr za zo пн вт ср чт пт сб вс
        """)

    private static let joiners: Set<Substring> = words(
        "den um uhr le er à de del las il alle ore feira às º om uur г года в")

    private static func words(_ list: String) -> Set<Substring> { Set(list.split(whereSeparator: \.isWhitespace)) }
}
