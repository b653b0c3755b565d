#pragma once

#include "core/course/nouns.h"

#include <QMap>

namespace ql {

/// What a run is told as: the delivery app's orders, an airport's passengers, or whatever a lesson calls them.
/// Its words are in the current language.
class Story {
public:
    Story() = default;
    Story(const Lesson& lesson, const QString& step);
    /// The same in every language.
    explicit Story(const Nouns& nouns);
    static Story airport();

    /// All three, as headings. They do not inflect, so they stand alone or before a colon.
    [[nodiscard]] Nouns nouns() const;
    [[nodiscard]] bool isAirport() const { return isAirport_; }
    /// A lesson has nouns of its own, so nothing is said or drawn about guests, phones or invoices.
    [[nodiscard]] bool isRenamed() const { return own() != Nouns{}; }
    [[nodiscard]] bool isDelivery() const { return !isAirport_ && !isRenamed(); }

    /// For the axis of a chart.
    [[nodiscard]] QString backlogTitle() const;
    [[nodiscard]] QString rateTitle() const;

    bool operator==(const Story&) const = default;

private:
    [[nodiscard]] Nouns own() const;

    bool isAirport_ = false;
    /// By language.
    QMap<QString, Nouns> own_;
};

} // namespace ql
