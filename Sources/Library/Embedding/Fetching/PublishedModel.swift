/// A model on the Hugging Face hub, pinned to one commit and to the checksum of each file.
package struct PublishedModel: Equatable, Sendable {
    package struct File: Equatable, Sendable {
        package let path: String
        package let size: Int
        package let sha256: String

        package init(path: String, size: Int, sha256: String) {
            self.path = path
            self.size = size
            self.sha256 = sha256
        }
    }

    /// What users call it.
    package let alias: String
    /// The owner and the name, as on the hub.
    package let repository: String
    package let commit: String
    package let files: [File]

    package init(alias: String, repository: String, commit: String, files: [File]) {
        self.alias = alias
        self.repository = repository
        self.commit = commit
        self.files = files
    }

    /// By its alias, its name or its repository, in any case.
    package init?(named wanted: String) {
        let found = Self.all.first { model in
            [model.alias, model.name, model.repository].contains { $0.lowercased() == wanted.lowercased() }
        }
        guard let found else { return nil }
        self = found
    }

    package var name: String { String(repository.split(separator: "/").last ?? "") }
    package var size: Int { files.reduce(0) { $0 + $1.size } }
}

/// Both are under the Apache License 2.0.
extension PublishedModel {
    package static let all: [PublishedModel] = [.english, .multilingual]

    package static let english: PublishedModel = PublishedModel(
        alias: "english", repository: "sentence-transformers/all-MiniLM-L6-v2",
        commit: "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
        files: [
            File(
                path: "config.json", size: 612,
                sha256: "953f9c0d463486b10a6871cc2fd59f223b2c70184f49815e7efbcab5d8908b41"),
            File(
                path: "modules.json", size: 349,
                sha256: "84e40c8e006c9b1d6c122e02cba9b02458120b5fb0c87b746c41e0207cf642cf"),
            File(
                path: "sentence_bert_config.json", size: 53,
                sha256: "fc1993fde0a95c24ec6c022539d41cf6e2f7c9721e5415d6fb6897472a9cd4b7"),
            File(
                path: "1_Pooling/config.json", size: 190,
                sha256: "4be450dde3b0273bb9787637cfbd28fe04a7ba6ab9d36ac48e92b11e350ffc23"),
            File(
                path: "tokenizer.json", size: 466_247,
                sha256: "be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037"),
            File(
                path: "model.safetensors", size: 90_868_376,
                sha256: "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db"),
        ])

    package static let multilingual: PublishedModel = PublishedModel(
        alias: "multilingual", repository: "ibm-granite/granite-embedding-107m-multilingual",
        commit: "d6cffd338414d6a1c1f5decfad5fec62eebc90d5",
        files: [
            File(
                path: "config.json", size: 697,
                sha256: "aa3b6a5d1d6efeacdb844fb8ba773556463af2195003ad5e70a6f014d11be9cf"),
            File(
                path: "modules.json", size: 350,
                sha256: "21ddb3037a55ebf4549eb5c1dc44c3f28f10b56ec7f1335c92fd90e5b30d88ac"),
            File(
                path: "sentence_bert_config.json", size: 54,
                sha256: "ed20daeb5b882c3e1f116ce7b3d53e6643d11063aa9baaa31f5ae91770cfad8f"),
            File(
                path: "1_Pooling/config.json", size: 191,
                sha256: "7fae3727656cff4a760964a58f1e4b31695c97c75d2e26346df32a87d494bbca"),
            File(
                path: "tokenizer.json", size: 9_081_382,
                sha256: "7fc9e475f2ac473f070052d92b0c46ec2b91d9cd672935feb6fd837a65d33f78"),
            File(
                path: "model.safetensors", size: 214_000_232,
                sha256: "ae6f20cc5dc433041118c900b652d87532e1335dade78c37765f0b94d1161283"),
        ])
}
