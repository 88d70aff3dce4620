// The results, as a table for people and as CSV.
#pragma once

#include "benchmark/trial.hpp"

#include <fstream>

namespace bench {

/// What a group of measurements has in common.
struct Conditions {
    std::string scene;
    glm::ivec2 size{0};
    std::string format;
    int samples = 1;
    Source source = Source::still;
    std::uint32_t seed = 0;
    std::uint32_t pose = 0;

    /// All of it, fit for a heading or a file name.
    [[nodiscard]] std::string label() const;
};

class Report {
  public:
    /// An empty path writes no CSV. Throws `std::runtime_error` if the file cannot be written.
    explicit Report(std::string csv_path);

    /// Prints the renderers of one trial at once, so that a run cut short loses nothing.
    void add(const Conditions& conditions, const std::vector<Measurement>& measurements);

  private:
    void write_csv(const std::vector<std::string>& cells);

    std::string csv_path_;
    std::ofstream csv_;
};

} // namespace bench
