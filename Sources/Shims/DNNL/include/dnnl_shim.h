// oneDNN's product of unsigned bytes with signed weights. Each call stays on its own thread; the caller spreads the work.
#pragma once
#include <stdbool.h>
#include <stdint.h>

typedef struct dnnl_product dnnl_product;

/// Packs a copy of `weights`, a row for each output, for products of exactly `rows` rows. Null if oneDNN is missing
/// or refuses. The caller closes it.
dnnl_product *dnnl_product_open(const int8_t *weights, long inputs, long outputs, long rows);
void dnnl_product_close(dnnl_product *product);

/// The bytes of scratch space that a run needs.
long dnnl_product_scratch_size(const dnnl_product *product);

/// Several threads may run one product at once, each with its own scratch space.
bool dnnl_product_run(const dnnl_product *product, const uint8_t *bytes, int32_t *results, void *scratch);
