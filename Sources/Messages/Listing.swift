extension [Int] {
    /// The first few ids.
    package var listed: String {
        let most = 20
        return (prefix(most).map(String.init) + (count > most ? ["…"] : [])).joined(separator: ", ")
    }
}
