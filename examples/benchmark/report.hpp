// The results, as a table for people and as CSV.
#pragma once

#include "benchmark/trial.hpp"

#include <fstream>

namespace bench {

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
