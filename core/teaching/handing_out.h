#pragma once

#include "core/course/lesson.h"
#include "core/course/variant_code.h"

namespace ql {

struct Handout {
    /// May be empty.
    QString name;
    Variant variant = 0;

    bool operator==(const Handout&) const = default;
};

/// Each gets a code of its own, and as far as the lesson has that many, numbers of its own. The
/// n-th student of the same `set` always gets the same, on paper as in Moodle.
QList<Handout> handOut(const Lesson& lesson, const QStringList& names, std::uint64_t set);

/// Whether any of its exercises has numbers that vary.
bool hasVariants(const Lesson& lesson);

} // namespace ql
