import DaybookSystem

extension Command {
    static let encryption: Command = Command(
        name: "encryption", arguments: "[on|off|passphrase|lock]", argumentCount: 0...2,
        completion: .choice(["on", "off", "passphrase", "lock"]),
        summary: "Encrypt the journal, lock it, or show its state.",
        examples: ["encryption on", "encryption lock"], run: { _ in throw Cancelled() })
}
