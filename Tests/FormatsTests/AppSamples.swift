import Foundation

/// A small export of each app, written from the description of its format.
enum AppSamples {
    static let evernote = """
        <?xml version="1.0" encoding="UTF-8"?>
        <!DOCTYPE en-export SYSTEM "export.dtd">
        <en-export><note><title>Kiln &amp; clay&nbsp;é</title><created>20310209T60500 PMZ</created><updated>x</updated>
        <tag>glaze</tag><note-attributes><place-name>Faro</place-name><latitude>37.0</latitude><longitude>-7.9</longitude>
        </note-attributes><content><![CDATA[ <?xml version="1.0"?><!DOCTYPE en-note SYSTEM "enml2.dtd">
        <en-note><div>Two&nbsp;bowls</div><div><en-todo checked="true"/>Fire</div><en-crypt>c2VjcmV0</en-crypt></en-note>]]></content>
        <resource><data>AAAA</data><mime>image/png</mime><resource-attributes><file-name>a.png</file-name>
        </resource-attributes></resource><task><title>Sand</title></task></note></en-export>
        """
    static let dayOneClassic = """
        <?xml version="1.0"?><plist><dict><key>Creation Date</key><date>2031-02-09T02:15:00Z</date>
        <key>Time Zone</key><string>America/Lima</string><key>Entry Text</key><string>Fog
        A loop.</string><key>Starred</key><true/><key>Tags</key><array><string>walk</string></array>
        <key>UUID</key><string>AB</string><key>Location</key><dict><key>Locality</key><string>Faro</string></dict>
        <key>Weather</key><dict><key>Description</key><string>Mist</string><key>Celsius</key><string>12</string></dict>
        </dict></plist>
        """
    static let appleJournal = """
        <html><head><style>p {}</style></head><body><p><span><div class='pageContainer'>
        <div class="pageHeader">Sonntag, 9. Februar 2031</div><div class="assetGrid">
        <div class="gridItem assetType_stateOfMind"><div>Calm</div><img src="../Resources/A.heic"/></div>
        <div class="gridItem assetType_genericMap"><div>Faro</div></div></div>
        <div class='title'>Kiln</div><div class='bodyText'></span></p><p><span>One.</span></p><p>Two.</p>
        <p><span></div></div></span></p></body></html>
        """
    static let journey = """
        {"id": "1-a", "date_journal": 1928369700000, "timezone": "America/Lima", "type": "html", "favourite": true,
        "text": "<p>A <b>loop </b>home</p>", "tags": ["walk"], "lat": 1.7976931348623157e308, "lon": 1.7976931348623157e308,
        "address": "Faro", "weather": {"degree_c": 12, "description": "Mist"}}
        """
    static let diarium = """
        [{"date": "2031-02-09T18:05:00.1234567", "heading": "Kiln", "html": "<p>Hot</p>", "tags": ["glaze"], "rating": 4,
        "people": ["Odile"], "location": []}]
        """
    static let daylio = Data(
        """
        {"dayEntries": [{"datetime": 1928369700000, "timeZoneOffset": -18000000, "mood": 2, "tags": [7],
        "note_title": "Fog", "note": "One<br>Two"}], "tags": [{"id": 7, "name": "walk"}],
        "customMoods": [{"id": 2, "custom_name": "", "predefined_name_id": 2}]}
        """.utf8
    ).base64EncodedString(options: .lineLength64Characters)
    static let diaro = """
        <data><table name="diaro_entries"><r><uid>e</uid><date>1928369700000</date><tz_offset>-05:00</tz_offset>
        <title>Fog</title><text>A loop.</text><tags>,t,</tags><location_uid>l</location_uid></r></table>
        <table name="diaro_tags"><r><uid>t</uid><title>walk</title></r></table>
        <table name="diaro_locations"><r><uid>l</uid><title>Faro</title></r></table></data>
        """
    static let keep = """
        {"title": "Shop", "listContent": [{"text": "Clay", "isChecked": true}], "labels": [{"name": "kiln"}],
        "isPinned": true, "createdTimestampUsec": 1928369700000000, "userEditedTimestampUsec": 1928469700000000}
        """
    static let simplenote = """
        {"activeNotes": [{"id": "a", "content": "Kiln\\r\\nHot", "creationDate": "2031-02-09T02:15:00.000Z", "tags": ["glaze"]}],
        "trashedNotes": [{"id": "b", "content": "Gone", "creationDate": "2031-02-09T02:15:00.000Z"}]}
        """
    static let standardNotes = """
        {"items": [{"uuid": "t", "content_type": "Tag", "content": {"title": "glaze", "references": [{"uuid": "n"}]}},
        {"uuid": "n", "content_type": "Note", "created_at": "2031-02-09T02:15:00Z", "content": {"title": "Kiln", "text": "Hot"}}]}
        """
    static let roam = """
        [{"title": "February 9th, 2031", "children": [{"string": "Hot #[[blue glaze]]", "children": [{"string": "Very"}]}]},
        {"title": "blue glaze", "edit-time": 1}]
        """
    static let redNotebook = "9:\n  text: \"=== Market ===\\n\\nBought //quinces//.\"\n  Tags: {cooking: null}\n"
    static let joplinID = String(repeating: "a", count: 32)
    static let joplin = """
        Kiln

        heat: high

        id: \(joplinID)
        created_time: 2031-02-20T00:00:00.000Z
        user_created_time: 2031-02-09T02:15:00.000Z
        source_url:\u{20}
        type_: 1
        """

    static let all: [(name: String, text: String)] = [
        ("a.enex", evernote), ("a.doentry", dayOneClassic), ("a.html", appleJournal), ("a.json", journey),
        ("a.json", diarium), ("backup.daylio", daylio), ("DiaroBackup.xml", diaro), ("a.json", keep),
        ("notes.json", simplenote), ("Standard Notes Backup and Import File.txt", standardNotes), ("a.json", roam),
        ("2031-02.txt", redNotebook), (joplinID + ".md", joplin),
    ]
}
