#include "benchmark/report.hpp"

#include <algorithm>
#include <array>
#include <iomanip>
#include <iostream>
#include <sstream>
#include <stdexcept>

namespace bench {
namespace {

using Cells = std::vector<std::string>;
using Number = std::optional<double>;

/// A measurement, and the others of its trial.
struct Row {
    const Measurement& own;
    const std::vector<Measurement>& trial;

    /// The least total among the renderers on the same pipeline that have one of these roles.
    [[nodiscard]] Number fastest(std::initializer_list<Role> roles) const {
        Number least;
        for (const Measurement& other : trial) {
            if (other.renderer.pipeline == own.renderer.pipeline &&
                std::count(roles.begin(), roles.end(), other.renderer.role) != 0) {
                least = std::min(other.total_ms, least.value_or(other.total_ms));
            }
        }
        return least;
    }
};

Number speedup(const Row& row) {
    const Number baseline = row.fastest({Role::sphere_baseline, Role::light_baseline});
    // With nothing in view, a ratio would only compare the timer's noise.
    if (!baseline || row.own.renderer.role == Role::floor || row.own.fog_share == 0.0) return {};
    return *baseline / row.own.total_ms;
}

Number floor_ms(const Row& row) {
    const Number whole_screen = row.fastest({Role::floor});
    return whole_screen ? Number(*whole_screen * row.own.fog_share) : Number();
}

Number error_percent(const Row& row) {
    return row.own.verdict ? Number(100.0 * row.own.verdict->mean_error) : Number();
}

Number share_of_tolerance(const Row& row) {
    const auto& verdict = row.own.verdict;
    return verdict ? Number(std::max(verdict->worst_pixel, verdict->worst_total)) : Number();
}

struct Column {
    const char* name;
    int decimals;
    Number (*value)(const Row&);
};

constexpr double mebibyte = 1024.0 * 1024.0;

const std::array<Column, 12> columns = {{
    {"build_ms", 4, [](const Row& row) { return row.own.build_ms; }},
    {"draw_ms", 4, [](const Row& row) { return Number(row.own.draw_ms); }},
    {"total_ms", 4, [](const Row& row) { return Number(row.own.total_ms); }},
    {"speedup", 2, speedup},
    {"floor_ms", 4, floor_ms},
    {"fog_%", 1, [](const Row& row) { return Number(100.0 * row.own.fog_share); }},
    {"overdraw", 2, [](const Row& row) { return row.own.overdraw; }},
    {"error_%", 3, error_percent},
    {"tolerance", 2, share_of_tolerance},
    {"cpu_us", 1, [](const Row& row) { return Number(row.own.cpu_us); }},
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
            conditions.format,
            std::to_string(conditions.samples),
            source_name(conditions.source),
            std::to_string(conditions.seed),
            std::to_string(conditions.pose)};
}

Cells joined(Cells left, const Cells& right) {
    left.insert(left.end(), right.begin(), right.end());
    return left;
}

void print(const Cells& cells) {
    std::cout << "  " << std::left << std::setw(16) << cells.front() << std::right;
    for (std::size_t i = 1; i < cells.size(); ++i) {
        std::cout << ' ' << std::setw(9) << (cells[i].empty() ? "-" : cells[i]);
    }
    std::cout << '\n' << std::flush;
}

} // namespace

std::string Conditions::label() const {
    std::ostringstream text;
    text << scene << '_' << size.x << 'x' << size.y << '_' << format;
    if (samples > 1) text << "_msaa" << samples;
    text << '_' << source_name(source) << "_seed" << seed << "_pose" << pose;
    return text.str();
}

Report::Report(std::string csv_path) : csv_path_(std::move(csv_path)) {
    if (!csv_path_.empty()) csv_.open(csv_path_);
    write_csv(joined({"scene", "size", "format", "samples", "source", "seed", "pose"}, headings()));
}

void Report::add(const Conditions& conditions, const std::vector<Measurement>& measurements) {
    std::cout << '\n' << conditions.label() << '\n';
    print(headings());
    for (const Measurement& measurement : measurements) {
        const Cells cells = cells_of(Row{measurement, measurements});
        print(cells);
        write_csv(joined(cells_of(conditions), cells));
    }
}

void Report::write_csv(const Cells& cells) {
    if (csv_path_.empty()) return;
    for (std::size_t i = 0; i < cells.size(); ++i) csv_ << (i == 0 ? "" : ",") << cells[i];
    if (!(csv_ << '\n' << std::flush)) throw std::runtime_error("cannot write " + csv_path_);
}

} // namespace bench
