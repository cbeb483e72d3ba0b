import DaybookModel

extension SampleEntries {
    static var fourthYear: [Entry] {
        [
            entry(
                "2024-01-13T10:30:00+00:00", "", tags: ["sea"],
                """
                Saturday swim, in snow. Two years now, and I have missed nine. @Isbister says the cold never gets \
                any better, you only stop taking it personally.
                """),
            entry(
                "2024-02-05T21:00:00+00:00", "Clearing the flat", tags: ["family"],
                """
                Lena flew over, and we moved Mum into the home by the park. She likes the window and believes it to \
                be a hotel, though not a good one.

                Then three days in the flat, sorting. She kept everything: our milk teeth, Dad's résumé from 1971, \
                every postcard I ever sent, filed by country. We made three piles and kept moving things from the \
                third back to the first. On the last night we ate toast on the floor and read her shopping lists \
                aloud, half in one language and half in the other, and laughed until the neighbour knocked.

                I have the cake tin. Lena has the clock.
                """),
            entry(
                "2024-02-06T23:30:00+00:00", "Found it", tags: ["family", "recipes"], starred: true,
                """
                Taped inside the lid of the cake tin, in pencil: "und ein Löffel Rum, nicht den Kindern sagen." A \
                spoonful of rum, and don't tell the children.
                """),
            entry(
                "2024-02-07T17:15:00+00:00", "", tags: ["sea", "weather"],
                """
                Home on the evening boat. Fog the whole way over, and the horn going every two minutes. Stayed on \
                deck. The purser brought me a tea and did not ask.
                """),
            entry(
                "2024-04-20T07:40:00+01:00", "A list of birds", tags: ["birds"],
                """
                Seen from the kitchen window before breakfast: curlew, oystercatcher, two ravens, a wren, eiders in \
                the bay, the usual heron. Heard but not seen: a snipe, drumming. Seen but not wanted: the \
                neighbour's hens, in the lettuces.
                """),
            entry(
                "2024-05-24T22:45:00+01:00", "Lisboa", tags: ["travel", "work"],
                metadata: ["place": .string("Lisbon"), "mood": .integer(8)],
                """
                Feira do livro. Li duas páginas em voz alta e ninguém saiu da sala. Depois, sardinhas e um café \
                junto à estação, com saudades de um sítio onde chove trezentos dias por ano.
                """),
            entry(
                "2024-06-30T12:00:00+01:00", "Shortlisted", tags: ["work"],
                """
                The novel is on the shortlist for the translation prize. One judge singled out "landsick" as \
                inspired and another as naïve. Told @Magnus, who thought about it and asked whether there was money \
                in it, and then whether I still had his ladder. #translation
                """),
            entry(
                "2024-07-27T19:30:00+01:00", "Sweet peas", tags: ["garden", "home"], starred: true,
                """
                They flowered. Outside, in the open garden, in the fourth year of asking. Cut a jam jar full and \
                left it on Magnus's wall with no note.
                """),
            entry(
                "2024-07-28T09:00:00+01:00", "", tags: ["garden"],
                """
                The jar is back on my step, washed, with six eggs in it.
                """),
            entry(
                "2024-09-02T20:15:00+01:00", "Seventy-seven", tags: ["family", "recipes"],
                """
                Took the early ferry and two trains with a plum cake on my knees. Mum was not sure who I was, but \
                was glad that I had come. She ate a slice very slowly, looked at me sideways and said, "Somebody has \
                told you."
                """),
            entry(
                "2024-10-19T08:50:00+01:00", "Fog on the north pier", tags: ["sea", "running"],
                """
                Ran down early to meet the ferry, and found the fog so thick that I heard the ropes land before I \
                saw the boat. A young man got off with a bicycle, a cello and a look I remembered. I took one end of \
                his bookcase. Told him there is a lighthouse, and that he would see it by Tuesday.
                """),
        ]
    }
}
