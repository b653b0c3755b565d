#pragma once

#include <QList>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

namespace ql {

/// From per cent to a grade. 1 is the best.
struct GradeScale {
    enum class Kind : std::uint8_t { German, Czech, Percent };

    Kind kind = Kind::Percent;
    /// The least per cent for each grade but the last.
    QList<int> bands = {};

    /// With its usual bands. The German ones are those of the chambers of commerce (IHK).
    static GradeScale usual(Kind kind) {
        if (kind == Kind::Percent) {
            return {kind};
        }
        return {kind, kind == Kind::German ? QList{92, 81, 67, 50, 30} : QList{90, 75, 50, 30}};
    }

    /// It has a band for each grade, and each begins below the one before.
    [[nodiscard]] bool isSound() const {
        int above = 101;
        for (const int band : bands) {
            if (band < 1 || band >= std::exchange(above, band)) {
                return false;
            }
        }
        return bands.size() == usual(kind).bands.size();
    }

    /// None on the scale of per cent.
    [[nodiscard]] std::optional<int> gradeFor(int percent) const {
        const auto better = std::ranges::count_if(bands, [percent](int band) { return percent < band; });
        return bands.isEmpty() ? std::nullopt : std::optional(1 + static_cast<int>(better));
    }

    bool operator==(const GradeScale&) const = default;
};

} // namespace ql
