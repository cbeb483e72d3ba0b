import DaybookModel
import Support
import Testing

struct PagerTests {
    private let walks = (1...40).map { Entry("Walk number \($0).", date: "\(1900 + $0)-01-01") }

    @Test func colourIsAskedForBeforeTheUsersOwnOptions() throws {
        let environment = ["LESS": "-i -Pm%f", "PAGER": "printenv LESS"]
        try Tmux(walks, environment: environment, arguments: ["list"]).shows("-R -i -Pm%f", "status 0")
    }

    @Test func aPagerThatDoesNotExistLosesNoOutput() throws {
        let tmux = try Tmux(walks, environment: ["PAGER": "no-such-pager"], arguments: ["list", "-n", "all"])
        try tmux.shows("Walk number 1.", "status 0")
    }
}
