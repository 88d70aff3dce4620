#include "benchmark/report.hpp"

#include "common/joined.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <iomanip>
#include <iostream>
#include <sstream>
#include <stdexcept>

namespace bench {
namespace {

using example::joined;

using Cells = std::vector<std::string>;
using Number = std::optional<double>;

/// A measurement, and the others of its trial.
struct Row {
    const Measurement& own;
    const std::vector<Measurement>& trial;

    /// The least total among the renderers on the same pipeline that `counts` accepts.
    template <class Predicate>
    [[nodiscard]] Number fastest(Predicate counts) const {
        Number least;
        for (const Measurement& other : trial) {
            if (other.renderer.pipeline == own.renderer.pipeline && counts(other.renderer) &&
                (!least || other.total_ms < least)) {
                least = other.total_ms;
            }
        }
        return least;
    }

    /// With nothing in view, a ratio would only compare the timer's noise.
    [[nodiscard]] Number ratio(Number above, Number below) const {
        if (!above || !below || own.renderer.role == Role::floor || own.fog_share == 0.0) return {};
        return *above / *below;
    }

    [[nodiscard]] Number speedup_over(const char* name) const {
        return ratio(fastest([&](const RendererKind& kind) { return kind.name == name; }),
                     own.total_ms);
    }

    template <class Field>
    [[nodiscard]] Number scored(Field Score::*field) const {
        return own.score ? Number((*own.score).*field) : Number();
    }
};

Number times(double factor, Number value) { return value ? Number(factor * *value) : Number(); }

Number speedup(const Row& row) {
    return row.ratio(row.fastest(std::mem_fn(&RendererKind::is_baseline)), row.own.total_ms);
}

Number floor_ms(const Row& row) {
    return times(row.own.fog_share,
                 row.fastest([](const RendererKind& kind) { return kind.role == Role::floor; }));
}

Number unsettled_percent(const Row& row) {
    const std::optional<Score>& score = row.own.first_score;
    return score ? Number(100.0 * score->mean_error) : Number();
}

struct Column {
    const char* name;
    int decimals;
    Number (*value)(const Row&);
};

constexpr double mebibyte = 1024.0 * 1024.0;

const std::array<Column, 20> columns = {{
    {"build_ms", 4, [](const Row& row) { return row.own.build_ms; }},
    {"draw_ms", 4, [](const Row& row) { return row.own.draw_ms; }},
    {"total_ms", 4, [](const Row& row) { return row.own.total_ms; }},
    {"speedup", 2, speedup},
    {"vs_tiled", 2, [](const Row& row) { return row.speedup_over("tiled-compute"); }},
    {"vs_froxels", 2, [](const Row& row) { return row.speedup_over("froxels"); }},
    {"vs_march", 2, [](const Row& row) { return row.speedup_over("half-march"); }},
    {"floor_ms", 4, floor_ms},
    {"over_floor", 2, [](const Row& row) { return row.ratio(row.own.total_ms, floor_ms(row)); }},
    {"glass_ms", 4, [](const Row& row) { return row.own.glass_ms; }},
    {"fog_%", 1, [](const Row& row) { return Number(100.0 * row.own.fog_share); }},
    {"overdraw", 2, [](const Row& row) { return row.own.overdraw; }},
    {"error_%", 3, [](const Row& row) { return times(100.0, row.scored(&Score::mean_error)); }},
    {"unsettled_%", 3, unsettled_percent},
    {"t_error", 4, [](const Row& row) { return row.scored(&Score::transmittance_error); }},
    {"outlier_%", 2,
     [](const Row& row) { return times(100.0, row.scored(&Score::outlier_share)); }},
    {"tolerance", 2, [](const Row& row) { return row.scored(&Score::share_of_tolerance); }},
    {"cpu_us", 1, [](const Row& row) { return row.own.cpu_us; }},
    {"gpu_MiB", 2,
     [](const Row& row) { return Number(static_cast<double>(row.own.gpu_bytes) / mebibyte); }},
    {"first_ms", 0, [](const Row& row) { return Number(row.own.first_frame_ms); }},
}};

Cells headings() {
    Cells cells = {"renderer"};
    for (const Column& column : columns) cells.emplace_back(column.name);
    return cells;
}

Cells cells_of(const Row& row) {
    Cells cells = {row.own.renderer.name};
    for (const Column& column : columns) {
        std::ostringstream text;
        if (const Number value = column.value(row)) {
            text << std::fixed << std::setprecision(column.decimals) << *value;
        }
        cells.push_back(text.str());
    }
    return cells;
}

Cells cells_of(const Conditions& conditions) {
    return {conditions.scene,
            std::to_string(conditions.size.x) + "x" + std::to_string(conditions.size.y),
            conditions.format.name,
            std::to_string(conditions.samples),
            depth_storage_name(conditions.depth),
            source_name(conditions.source),
            std::to_string(conditions.seed),
            std::to_string(conditions.pose)};
}

/// Prints headings and rows, without the columns that no row fills.
void print(const std::vector<Cells>& table) {
    for (const Cells& cells : table) {
        std::cout << "  " << std::left << std::setw(16) << cells.front() << std::right;
        for (std::size_t i = 1; i < cells.size(); ++i) {
            const auto lacks_it = [i](const Cells& row) { return row[i].empty(); };
            if (std::all_of(table.begin() + 1, table.end(), lacks_it)) continue;
            const int width = std::max(static_cast<int>(table.front()[i].size()), 8);
            std::cout << ' ' << std::setw(width) << (cells[i].empty() ? "-" : cells[i]);
        }
        std::cout << '\n' << std::flush;
    }
}

} // namespace

Report::Report(std::string csv_path) : csv_path_(std::move(csv_path)) {
    if (!csv_path_.empty()) csv_.open(csv_path_);
    write_csv(joined({"scene", "size", "format", "samples", "depth", "source", "seed", "pose"},
                     headings()));
}

void Report::add(const Conditions& conditions, const std::vector<Measurement>& measurements) {
    std::cout << '\n' << conditions.label() << '\n';
    std::vector<Cells> table = {headings()};
    for (const Measurement& measurement : measurements) {
        const Cells cells = cells_of(Row{measurement, measurements});
        table.push_back(cells);
        write_csv(joined(cells_of(conditions), cells));
    }
    print(table);
}

void Report::write_csv(const Cells& cells) {
    if (csv_path_.empty()) return;
    for (std::size_t i = 0; i < cells.size(); ++i) csv_ << (i == 0 ? "" : ",") << cells[i];
    if (!(csv_ << '\n' << std::flush)) throw std::runtime_error("cannot write " + csv_path_);
}

} // namespace bench
