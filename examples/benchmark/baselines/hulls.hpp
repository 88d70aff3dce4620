// Instances of a convex mesh that encloses a glow.
#pragma once

#include "benchmark/baselines/record_buffer.hpp"
#include "common/mesh.hpp"

namespace bench {

/// 80 faces round the sphere of radius 1.
example::Mesh sphere_hull();

/// A pyramid round the cone whose apex is the origin and whose base, of radius 1, is at y = 1.
example::Mesh cone_hull();

/// Attribute 0 is the hull's vertex. The attributes after it are the vec4s of an instance's record.
class Hulls {
  public:
    Hulls(const example::Mesh& hull, std::size_t record_bytes);

    template <class Record>
    void upload(const std::vector<Record>& records) {
        instances_.upload(records);
    }

    /// Draws the back faces, which the camera sees from inside a hull as well.
    void draw() const;

    [[nodiscard]] std::size_t gpu_memory_bytes() const {
        return vertices_.bytes() + indices_.bytes() + instances_.bytes();
    }

  private:
    RecordBuffer vertices_;
    RecordBuffer indices_;
    RecordBuffer instances_;
    example::GlObject vertex_array_ = example::create_vertex_array();
};

} // namespace bench
