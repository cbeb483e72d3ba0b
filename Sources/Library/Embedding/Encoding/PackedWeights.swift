import CDaybookDNNL
import CDaybookKernels

/// A model's weights as oneDNN has packed them for this processor. Threads share it, and nothing in it changes.
final class PackedWeights: @unchecked Sendable {
    /// By the address of the layer's own weights. This object owns the products.
    private var products: [UnsafePointer<Int8>: OpaquePointer] = [:]
    /// Held so that those addresses stay its own.
    private let model: EmbeddingModel

    /// Nil if oneDNN is not installed, or cannot run on this processor.
    init?(_ model: EmbeddingModel) {
        self.model = model
        for layer in model.layers.flatMap(\.linearLayers) {
            guard let product = dnnl_product_open(layer.weights, layer.inputs, layer.outputs, Encoder.tileRows) else {
                return nil
            }
            products[layer.weights] = product
        }
    }

    deinit {
        for product in products.values { dnnl_product_close(product) }
    }

    var scratchSize: Int { products.values.map(dnnl_product_scratch_size).max() ?? 0 }

    /// Multiplies a whole tile.
    func multiply(
        _ bytes: UnsafePointer<UInt8>, by layer: linear_layer, into results: UnsafeMutablePointer<Int32>,
        scratch: UnsafeMutableRawPointer
    ) throws {
        guard dnnl_product_run(products[layer.weights], bytes, results, scratch) else { throw ModelError.cannotRun }
    }
}
