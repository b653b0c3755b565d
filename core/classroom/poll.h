#pragma once

#include "core/course/exercise.h"

namespace ql::classroom {

/// One student's answer to a poll.
struct Vote {
    /// What was sent for each field. It goes back to that student alone.
    QStringList typed;
    /// For each field: the option, the letters or the number, in one spelling. Empty if it was left out.
    QStringList answers = {};
    QList<Mark> marks = {};
    bool isRight = false;
    /// The backlog that it expects.
    std::vector<std::pair<Duration, double>> curve = {};
};

/// How a class has answered one field.
struct Spread {
    /// By `Vote::answers`.
    QMap<QString, Count> counts = {};
    /// It does not count what only follows from a slip.
    Count right = 0;

    [[nodiscard]] Count total() const;
    /// The most common first.
    [[nodiscard]] QStringList ranking() const;
};

/// One asking of a question: by the browsers, or by a show of hands.
struct Round {
    QList<Spread> fields = {};
    Count voters = 0;
    /// In every field.
    Count right = 0;
    std::vector<std::vector<std::pair<Duration, double>>> curves = {};
};

/// A step's question, put to a class. It never changes, so any thread may use it.
class Poll {
public:
    static constexpr qsizetype mostCharacters = 40;

    /// Something to fill in. A browser names options and lines by their position, since their names may tell.
    struct Field {
        enum class Kind : std::uint8_t { Number, Choice, Order };
        Kind kind = Kind::Number;
        /// Its answer's name.
        QString id;
        QStringList options = {};
    };

    /// Null if there is nothing that a browser could answer. Free texts are never asked.
    static std::shared_ptr<const Poll> of(const Attempt& shown);
    Poll(Step step, Variant variant);
    Poll(const Poll&) = delete;
    Poll& operator=(const Poll&) = delete;

    /// With no answers.
    [[nodiscard]] const Attempt& blank() const { return blank_; }
    [[nodiscard]] const QList<Field>& fields() const { return fields_; }
    /// As the app marks a student. Empty unless `typed` fits the fields.
    [[nodiscard]] std::optional<Vote> mark(const QStringList& typed) const;
    [[nodiscard]] Round tally(const std::vector<std::shared_ptr<const Vote>>& votes) const;
    [[nodiscard]] bool takesHands() const { return std::holds_alternative<ChoiceQuestion>(blank_.question()); }
    /// `hands` has a count for each option.
    [[nodiscard]] Round tallyHands(const QList<Count>& hands) const;

private:
    Step step_;
    Attempt blank_;
    QList<Field> fields_;
};

} // namespace ql::classroom
