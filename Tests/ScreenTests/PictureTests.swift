import DaybookModel
import Support
import Testing

struct PictureTests {
    @Test func theReaderDrawsAPictureAboveItsName() throws {
        let tmux = try Tmux([Entry("A heron.")]) { daybook in
            try daybook.scratch.write("sign.jpg", Photo.picture(saying: "MMM"))
            try daybook.run("edit", "1", "--attach", "sign.jpg")
        }
        try tmux.shows("1 photo")
        try tmux.press("Enter")
        try tmux.shows("[1]  sign.jpg", "▄")
        #expect(try tmux.run(["capture-pane", "-p", "-e"]).contains("[4"))
        try tmux.press("q")
        try tmux.shows("1 entry", without: "▄")
    }
}
