#include "core/teaching/handing_out.h"

#include "core/course/lesson_runs.h"

#include <QSet>

namespace ql {

QList<Handout> handOut(const Lesson& lesson, const QStringList& names, std::uint64_t set) {
    constexpr int mostTries = 4;
    const auto first = std::ranges::find_if(lesson.steps, &Step::hasVariants);
    QSet<Variant> taken{0};
    std::vector<Scenario> numbers;
    const auto hasNewNumbers = [&](Variant variant) {
        Scenario scenario = first->runs->variant(*first, variant);
        const bool isNew = std::ranges::find(numbers, scenario) == numbers.end();
        if (isNew) {
            numbers.push_back(std::move(scenario));
        }
        return isNew;
    };

    QList<Handout> handouts;
    std::uint32_t draws = 0;
    for (const QString& name : names) {
        Variant variant = 0;
        for (int tries = 0; taken.contains(variant) ||
                            (first != lesson.steps.end() && ++tries <= mostTries && !hasNewNumbers(variant));) {
            variant = static_cast<Variant>(Draw(set, ++draws, 0, Purpose::Variation).bits() % variantCount);
        }
        taken << variant;
        handouts.append({name, variant});
    }
    return handouts;
}

bool hasVariants(const Lesson& lesson) {
    return std::ranges::any_of(lesson.steps, &Step::hasVariants);
}

} // namespace ql
