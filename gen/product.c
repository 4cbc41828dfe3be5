#include "product.h"

#include "emit/c_file.h"
#include "emit/message.h"
#include "emit/standalone.h"
#include "emit/table_file.h"
#include "progress.h"

#include "allowance.h"

#include <unistd.h>

enum { MIB_BITS = 20 };

bool product_search(const gen_options *options, const definition *puzzle, uint32_t layouts,
                    const char *label, built_table *table, input_error *error) {
    progress_line line = {.label = label};
    const bool searches = layouts != 1U << LAYOUT_RULES_ONLY;
    table_options wanted = {
        .max_bytes = (uint64_t)(options->max_mib != 0 ? options->max_mib : DEFAULT_MAX_MIB)
                     << MIB_BITS,
        .workers = options->jobs,
        .layouts = layouts,
        .progress = searches && isatty(STDERR_FILENO) ? progress_show : NULL,
        .context = &line,
        .index = options->diagram ? INDEX_AS_BEFORE : INDEX_BEST,
        .memory = searches ? memory_available() : 0,
        .whole = options->whole,
        .patterns = options->patterns,
        .max_pattern_bytes = (uint64_t)options->max_mib << 20};
    bool built = table_build(puzzle, &wanted, table, error);
    /* Where no size would let the diagram be made, release 1.1 had no ranks to follow. */
    if (!built && options->diagram && error->cause == CAUSE_LIMIT) {
        wanted.index = INDEX_BEST;
        built = table_build(puzzle, &wanted, table, error);
    }
    progress_clear(&line);
    return built;
}

c_name product_name(const gen_options *options) {
    c_name name = name_of_file(options->puzzle);
    if (options->name != NULL) {
        (void)snprintf(name.text, sizeof name.text, "%s", options->name);
    }
    return name;
}

bool product_refuse_name(const gen_options *options, const char *refusal) {
    return usage_error("the name %s %s; choose another with --name",
                       quote_text(product_name(options).text).text, refusal);
}

static bool standalone_is_writable(const gen_options *options) {
    const c_name name = product_name(options);
    if (name_refusal(name.text) != NULL) {
        return product_refuse_name(options, name_refusal(name.text));
    }
    return c_file_is_ours(options->out, file_named(name.text, ".h").text) &&
           c_file_is_ours(options->out, file_named(name.text, ".c").text);
}

/* Neither file gets its name until both are written. */
static bool write_standalone(const gen_options *options, const built_table *table) {
    if (!make_directories(options->out)) {
        return false;
    }
    const c_name name = product_name(options);
    c_file header;
    c_file source;
    c_file_open(&header, options->out, file_named(name.text, ".h").text);
    c_file_open(&source, options->out, file_named(name.text, ".c").text);
    standalone_write(table->bytes, table->size, name.text, &header, &source);
    return output_close_both(&header, &source);
}

bool product_is_writable(const gen_options *options) {
    if (options->out != NULL) {
        return standalone_is_writable(options);
    }
    return options->pack != NULL ? table_file_is_writable(&PACK_FILE, options->pack)
                                 : table_file_is_writable(&TABLE_FILE, options->table);
}

bool product_write(const gen_options *options, const built_table *product) {
    if (options->out != NULL) {
        return write_standalone(options, product);
    }
    return options->pack != NULL
               ? table_file_write(&PACK_FILE, options->pack, product->bytes, product->size)
               : table_file_write(&TABLE_FILE, options->table, product->bytes, product->size);
}
