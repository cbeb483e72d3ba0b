import DaybookModel

extension SampleEntries {
    static var firstYear: [Entry] {
        [
            entry(
                "2021-03-06T21:40:00+00:00", "Arrival", tags: ["home", "sea"], starred: true,
                """
                The ferry came in two hours late, feeling its way through fog, so I have moved to an island I have \
                not yet seen. A man on the north pier took one end of my desk without being asked and carried it up \
                the hill. His name is Magnus. He said the last tenant had left a cat, or the other way round.

                Eleven boxes of dictionaries and no kettle.
                """),
            entry(
                "2021-03-09T08:15:00+00:00", "", tags: ["home"],
                """
                The fog lifted. There is a lighthouse! It has been out there the whole time, directly opposite the \
                bathroom.
                """),
            entry(
                "2021-04-11T18:30:00+01:00", "Breaking ground", tags: ["garden", "home"],
                """
                Dug the first bed in the garden and found a horseshoe, half a teapot and more stones than soil. \
                Planted potatoes, kale and, against all advice, sweet peas. @Magnus leaned on the wall and watched \
                for a while. "The wind will have those," he said, quite kindly.
                """),
            entry(
                "2021-05-02T07:05:00+01:00", "", tags: ["garden"],
                """
                The wind had those. The slugs are seeing to the kale.
                """),
            entry(
                "2021-06-21T23:50:00+01:00", "Midsummer", tags: ["sea", "night walk"],
                """
                Walked out to the lighthouse at eleven and never needed the torch. The sun only dips here, like \
                someone testing a bath. Seals were singing on the skerry, and I stood listening until my feet went \
                numb. Walking home I realised I had not thought about the city since Sunday.
                """),
            entry(
                "2021-07-18T10:20:00+01:00", "First run", tags: ["running"],
                """
                Ran to the cattle grid and back: two miles, with a pause to admire the view that fooled nobody. A \
                sheep kept pace with me for some of it, eating.
                """),
            entry(
                "2021-09-02T22:10:00+01:00", "Mum's birthday", tags: ["family"],
                """
                Rang Mum for her seventy-fourth. She has been in Scotland for fifty years and still counts the \
                candles in German. She wanted to know if I have a proper coat, and then told me the plum cake recipe \
                again, leaving out, as always, one thing. I think it is the cardamom.
                """),
            entry(
                "2021-10-14T19:45:00+02:00", "Ankunft in Wien", tags: ["travel", "work"],
                metadata: ["place": .string("Vienna"), "mood": .integer(6)],
                """
                Mit dem Nachtzug am Hauptbahnhof angekommen, müde und viel zu warm angezogen. Im Café Sperl drei \
                Stunden über dem ersten Kapitel gesessen. Der Ober brachte ungefragt ein zweites Glas Wasser und \
                sagte, Übersetzen sei wohl wie Kellnern: Man trägt, was andere gekocht haben, und darf nichts \
                verschütten.
                """),
            entry(
                "2021-10-17T16:00:00+02:00", "Omas Straße", tags: ["travel", "family"], starred: true,
                metadata: ["place": .string("Vienna"), "mood": .integer(4)],
                """
                Das Haus in der Mühlgasse steht noch, aber die Bäckerei ist jetzt ein Fahrradladen. Ich bin zweimal \
                die Straße auf und ab gegangen und habe mich nicht zu läuten getraut. Im Hof wächst noch der \
                Zwetschkenbaum. Alle Häuser sind kleiner, als Mama sie erzählt.
                """),
            entry(
                "2021-12-08T15:30:00+00:00", "Storm", tags: ["home", "weather"],
                """
                No ferry for three days, no bread for two, no power since noon. Translating by candlelight sounds \
                better than it is. The cat, whom I have started calling Comma because of how she sleeps, has moved \
                into the box marked RUSSIAN A–O.
                """),
        ]
    }
}
