#include "dnnl_shim.h"

#include <dlfcn.h>
#include <lazy.h>
#include <oneapi/dnnl/dnnl.h>
#include <stdlib.h>

static lazy_library library = {"libdnnl.so.2", "libdnnl2", 0};

#define CALL(function) LAZY(library, dnnl_##function)
#define SUCCEEDS(call) ((call) == dnnl_success)

struct dnnl_product {
    dnnl_engine_t engine;
    dnnl_primitive_desc_t description;
    dnnl_primitive_t primitive;
    dnnl_memory_t weights;
};

/// Sets how many threads OpenMP gives to calls from this thread, and returns the number before.
static int exchange_threads(int count) {
    int (*get)(void) = dlsym(library.handle, "omp_get_max_threads");
    void (*set)(int) = dlsym(library.handle, "omp_set_num_threads");
    if (!get || !set) return 1;
    int before = get();
    set(count);
    return before;
}

/// Null on failure, which makes the primitive that is given it fail.
static dnnl_memory_t memory_for(const dnnl_product *product, dnnl_query_t role, const void *bytes) {
    dnnl_memory_t memory = 0;
    CALL(memory_create)(&memory, CALL(primitive_desc_query_md)(product->description, role, 0), product->engine, (void *)bytes);
    return memory;
}

static bool execute(const dnnl_product *product, dnnl_primitive_t primitive, int count, dnnl_exec_arg_t *arguments) {
    dnnl_stream_t stream = 0;
    bool is_done = SUCCEEDS(CALL(stream_create)(&stream, product->engine, dnnl_stream_default_flags)) &&
                   SUCCEEDS(CALL(primitive_execute)(primitive, stream, count, arguments)) &&
                   SUCCEEDS(CALL(stream_wait)(stream));
    CALL(stream_destroy)(stream);
    return is_done;
}

static bool describe(dnnl_product *product, long inputs, long outputs, long rows) {
    dnnl_memory_desc_t bytes, weights, results;
    dnnl_matmul_desc_t operation;
    dnnl_primitive_attr_t attributes = 0;
    bool is_done =
        SUCCEEDS(CALL(memory_desc_init_by_tag)(&bytes, 2, (dnnl_dims_t){rows, inputs}, dnnl_u8, dnnl_ab)) &&
        SUCCEEDS(CALL(memory_desc_init_by_tag)(&weights, 2, (dnnl_dims_t){inputs, outputs}, dnnl_s8, dnnl_format_tag_any)) &&
        SUCCEEDS(CALL(memory_desc_init_by_tag)(&results, 2, (dnnl_dims_t){rows, outputs}, dnnl_s32, dnnl_ab)) &&
        SUCCEEDS(CALL(primitive_attr_create)(&attributes)) &&
        SUCCEEDS(CALL(primitive_attr_set_scratchpad_mode)(attributes, dnnl_scratchpad_mode_user)) &&
        SUCCEEDS(CALL(matmul_desc_init)(&operation, &bytes, &weights, 0, &results)) &&
        SUCCEEDS(CALL(primitive_desc_create)(&product->description, &operation, attributes, product->engine, 0));
    CALL(primitive_attr_destroy)(attributes);
    return is_done;
}

static bool pack(dnnl_product *product, const int8_t *weights, long inputs, long outputs) {
    dnnl_memory_desc_t plain;
    dnnl_memory_t source = 0;
    dnnl_primitive_desc_t description = 0;
    dnnl_primitive_t reorder = 0;
    dnnl_engine_t engine = product->engine;
    const dnnl_memory_desc_t *packed = CALL(primitive_desc_query_md)(product->description, dnnl_query_weights_md, 0);
    product->weights = memory_for(product, dnnl_query_weights_md, DNNL_MEMORY_ALLOCATE);
    bool is_done =
        product->weights && SUCCEEDS(CALL(memory_desc_init_by_tag)(&plain, 2, (dnnl_dims_t){inputs, outputs}, dnnl_s8, dnnl_ba)) &&
        SUCCEEDS(CALL(memory_create)(&source, &plain, engine, (void *)weights)) &&
        SUCCEEDS(CALL(reorder_primitive_desc_create)(&description, &plain, engine, packed, engine, 0)) &&
        SUCCEEDS(CALL(primitive_create)(&reorder, description)) &&
        execute(product, reorder, 2, (dnnl_exec_arg_t[]){{DNNL_ARG_FROM, source}, {DNNL_ARG_TO, product->weights}});
    CALL(primitive_destroy)(reorder);
    CALL(primitive_desc_destroy)(description);
    CALL(memory_destroy)(source);
    return is_done;
}

dnnl_product *dnnl_product_open(const int8_t *weights, long inputs, long outputs, long rows) {
    lazy_open(&library);
    dnnl_product *product = lazy_is_missing(&library) ? 0 : calloc(1, sizeof *product);
    if (!product) return 0;
    int threads = exchange_threads(1);
    bool is_done = SUCCEEDS(CALL(engine_create)(&product->engine, dnnl_cpu, 0)) && describe(product, inputs, outputs, rows) &&
                   SUCCEEDS(CALL(primitive_create)(&product->primitive, product->description)) &&
                   pack(product, weights, inputs, outputs);
    exchange_threads(threads);
    if (is_done && !lazy_is_missing(&library)) return product;
    dnnl_product_close(product);
    return 0;
}

void dnnl_product_close(dnnl_product *product) {
    CALL(memory_destroy)(product->weights);
    CALL(primitive_destroy)(product->primitive);
    CALL(primitive_desc_destroy)(product->description);
    CALL(engine_destroy)(product->engine);
    free(product);
}

long dnnl_product_scratch_size(const dnnl_product *product) {
    return CALL(memory_desc_get_size)(CALL(primitive_desc_query_md)(product->description, dnnl_query_scratchpad_md, 0));
}

bool dnnl_product_run(const dnnl_product *product, const uint8_t *bytes, int32_t *results, void *scratch) {
    enum { OWNED = 3 };
    dnnl_exec_arg_t arguments[OWNED + 1] = {
        {DNNL_ARG_SRC, memory_for(product, dnnl_query_src_md, bytes)},
        {DNNL_ARG_DST, memory_for(product, dnnl_query_dst_md, results)},
        {DNNL_ARG_SCRATCHPAD, memory_for(product, dnnl_query_scratchpad_md, scratch)},
        {DNNL_ARG_WEIGHTS, product->weights},
    };
    int threads = exchange_threads(1);
    bool is_done = execute(product, product->primitive, OWNED + 1, arguments);
    exchange_threads(threads);
    for (int index = 0; index < OWNED; index++) CALL(memory_destroy)(arguments[index].memory);
    return is_done;
}
