import DaybookModel

extension SampleEntries {
    static var thirdYear: [Entry] {
        [
            entry(
                "2023-01-22T11:00:00+00:00", "", tags: ["running", "weather"],
                """
                Eight miles in sideways rain. I have entered the island half marathon, in a mood I can no longer \
                reconstruct.
                """),
            entry(
                "2023-04-03T22:05:00+09:00", "東京に着いた", tags: ["travel"],
                metadata: ["place": .string("Tokyo"), "mood": .integer(7)],
                """
                十四時間の飛行機のあと、やっと東京駅に着いた。\
                妹が改札で待っていて、姪は私の顔を見るなり泣いた。\
                夜は近所の小さな店でラーメンを食べた。\
                目黒川の桜はもう散り始めていて、川の水が桃色だった。
                """),
            entry(
                "2023-04-06T06:45:00+09:00", "Jet lag", tags: ["travel", "family", "running"],
                metadata: ["place": .string("Tokyo"), "mood": .integer(5)],
                """
                Awake at four, so I went running round the Imperial Palace, anticlockwise like everyone else. \
                Breakfast with my sister at a café with six seats. We talked about Mum, who has twice put the post \
                in the fridge. Lena thinks it is nothing. She said so four times.
                """),
            entry(
                "2023-04-09T20:30:00+09:00", "京都の雨", tags: ["travel"], starred: true,
                metadata: ["place": .string("Kyoto"), "mood": .integer(9)],
                """
                新幹線で京都へ。\
                一日中雨だったが、哲学の道をゆっくり歩いた。\
                古本屋で灯台の写真集を見つけて、重いのに買ってしまった。\
                島の海と猫のことを思い出した。
                """),
            entry(
                "2023-04-12T13:10:00+09:00", "부산", tags: ["travel", "sea"],
                metadata: ["place": .string("Busan"), "mood": .integer(7)],
                """
                후쿠오카에서 배를 타고 부산에 왔다. 바다에 안개가 짙어서 집에 돌아온 것 같았다. 시장에서 국밥을 먹고 등대까지 걸었다.
                """),
            entry(
                "2023-04-16T19:00:00+01:00", "Home the long way", tags: ["travel", "sea"],
                """
                Flight BA-008, two trains, and then a night on a bench in the terminal because the ferry was \
                cancelled for fog. Round the world in fourteen hours and the last thirty miles in twenty. Comma \
                looked at me as if trying to place the face.
                """),
            entry(
                "2023-06-17T16:45:00+01:00", "Half marathon", tags: ["running"], starred: true,
                """
                2:14:09, and not last! The course goes past my own front door at mile nine, which is cruel. @Magnus \
                was handing out water at the old boathouse and told every runner that they were winning. Finished on \
                the north pier and walked straight down the steps into the sea with my shoes on.
                """),
            entry(
                "2023-07-08T14:00:00+01:00", "Plum cake, third attempt", tags: ["recipes"],
                """
                250 g flour, 125 g butter, 100 g sugar, two eggs, a spoonful of sour cream, and as many plums as \
                will stand upright in the tin. Forty minutes at 180.

                It is not cardamom. It is not lemon peel either.
                """),
            entry(
                "2023-09-02T23:00:00+01:00", "", tags: ["family"],
                """
                Rang Mum for her birthday. She told me a long, funny, perfectly clear story about a tram conductor \
                in 1958. Then she asked when I would be home from school.
                """),
            entry(
                "2023-10-21T18:20:00+04:00", "Тбилиси", tags: ["travel", "work"],
                metadata: ["place": .string("Tbilisi"), "mood": .integer(8)],
                """
                Весь день работали с Ниной над её стихами. Она читает вслух, я записываю, потом мы спорим о каждой \
                строчке. Вечером гуляли по старому городу, ели хачапури и покупали книги у моста. Она говорит, что \
                море в моих письмах всегда серое. Обещала прислать ей фотографию синего моря.
                """),
            entry(
                "2023-11-26T16:10:00+00:00", "Putting the garden to bed", tags: ["garden", "home"],
                """
                Hauled eleven barrows of seaweed up from the shore and spread it on the beds. Planted garlic and a \
                plum tree, in the one corner where the wall might save it. A heron supervised from the roof of the \
                henhouse. #birds
                """),
        ]
    }
}
