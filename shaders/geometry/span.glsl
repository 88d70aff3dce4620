// Stretches of a ray, and ranges of numbers.

// The distances along a ray between which something holds. It is empty unless end > begin.
struct FsSpan {
    float begin;
    float end;
};

float fs_length(FsSpan span) { return span.end - span.begin; }
bool fs_has_length(FsSpan span) { return span.end > span.begin; }
FsSpan fs_overlap(FsSpan a, FsSpan b) { return FsSpan(max(a.begin, b.begin), min(a.end, b.end)); }
FsSpan fs_shifted(FsSpan span, float by) { return FsSpan(span.begin + by, span.end + by); }

// The least and the most that a number is, over a set of rays.
struct FsRange {
    float least;
    float most;
};

FsRange fs_scaled(FsRange range, float by) { return FsRange(range.least * by, range.most * by); }
