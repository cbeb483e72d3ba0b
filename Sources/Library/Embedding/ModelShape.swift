/// The sizes and choices that tell one BERT encoder from another. It is a section of the model's file as it stands.
package struct ModelShape: BitwiseCopyable, Sendable {
    /// Of a token's state, and of the resulting vector.
    package var width: Int = 0
    var innerWidth: Int = 0
    var layers: Int = 0
    var headSize: Int = 0
    var vocabularySize: Int = 0
    /// The first and the last token included. The rest of a longer text is left out.
    var mostTokens: Int = 0
    /// Of layer normalization.
    var epsilon: Float = 0

    var firstToken: Int32 = 0
    var lastToken: Int32 = 0
    var unknownToken: Int32 = 0
    /// What an unknown character scores in a unigram model.
    var unknownScore: Float = 0

    /// Otherwise the vector is the mean of all tokens' states.
    var poolsFirstToken: Bool = false
    /// Otherwise it is WordPiece.
    var isUnigram: Bool = false
    var lowercases: Bool = false
    var stripsAccents: Bool = false
    var isolatesIdeographs: Bool = false
    /// These fill the struct up, so that no stray byte gets into the file's checksum.
    private var reserved: (UInt8, UInt8, UInt8) = (0, 0, 0)
}
