import DaybookModel

extension SampleEntries {
    static var secondYear: [Entry] {
        [
            entry(
                "2022-01-01T12:40:00+00:00", "New Year swim", tags: ["sea"], starred: true,
                """
                Forty people in woolly hats ran off the slip by the north pier, and I was somehow among them. Seven \
                degrees. I swam eleven strokes and swore in three languages. Afterwards a woman called Isbister \
                handed me whisky in an egg cup and said they go swimming every Saturday, and that she would see me \
                there. It was not a question.
                """),
            entry(
                "2022-02-13", "", tags: ["work"],
                """
                A whole day on one sentence. The author has a word that means both "homesick" and "seasick" if you \
                squint, and he is dead, so I cannot ask him whether he was squinting. #translation
                """),
            entry(
                "2022-03-27T17:20:00+01:00", "The greenhouse", tags: ["garden", "home"],
                """
                Built a greenhouse out of six windows from the old school. @Magnus did the measuring, the sawing and \
                the hammering; I held things. It is tied to the garden wall with creel rope. Sowed tomatoes, basil \
                and sweet peas, which I carried past him without a word.
                """),
            entry(
                "2022-05-15T09:10:00+01:00", "", tags: ["running", "birds"],
                """
                Five miles along the cliffs without stopping. The puffins are back, standing about like waiters \
                before a wedding. An arctic tern drew blood from the top of my head, which improved my pace.
                """),
            entry(
                "2022-06-09T23:15:00+02:00", "Arles, les ateliers", tags: ["travel", "work"],
                metadata: ["place": .string("Arles"), "mood": .integer(7)],
                """
                Première journée au collège des traducteurs. Nous avons passé la matinée à nous disputer sur un \
                point-virgule, et je n'ai pas été aussi heureuse depuis des mois. Le soir, dîner au bord du Rhône \
                avec Hélène : des tellines, du rosé, une crème brûlée pour deux. Les hirondelles volaient bas.
                """),
            entry(
                "2022-06-12T08:30:00+02:00", "", tags: ["travel"],
                metadata: ["place": .string("Arles"), "mood": .integer(8)],
                """
                Marché du samedi, hier. Acheté des pêches, un chapeau inutile et des graines de tomates pour la \
                serre. Il fait déjà trente degrés à l'ombre. La pluie me manque, je ne l'avouerai à personne.
                """),
            entry(
                "2022-08-20T20:00:00+01:00", "Harvest", tags: ["garden", "home"],
                """
                Nine tomatoes. Allowing for the timber, the compost and the rope, they cost about fourteen pounds \
                each. Ate them in the garden with salt, standing up, and they were worth it.
                """),
            entry(
                "2022-09-02T21:30:00+01:00", "Mum comes north", tags: ["family", "sea"], starred: true,
                """
                Mum arrived on the afternoon ferry with a plum cake on her knees, having refused to put it in the \
                luggage rack for nine hours. She inspected the house, the cat and my coat. Then she sat at the end \
                of the north pier until dusk, and said that it was like Lake Neusiedl, only serious. I took a \
                photograph while she was not looking.
                """),
            entry(
                "2022-11-04T01:20:00+00:00", "Merry dancers", tags: ["night walk", "weather"], starred: true,
                """
                @Isbister rang after midnight and said only "Go outside." The whole northern sky was green and \
                moving, like a curtain with somebody behind it. Half the village was walking about on the road in \
                pyjamas. My photographs show a black rectangle.
                """),
            entry(
                "2022-12-19", "", tags: ["work"],
                """
                Sent off the novel: 412 pages, nineteen months. In the end I put "landsick". Cleaned the oven, for \
                want of anything to be. #translation
                """),
        ]
    }
}
