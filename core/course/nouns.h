#pragma once

#include <QString>

#include <array>

namespace ql {

struct Lesson;

/// What a lesson calls the things of its story: plain text, in the plural, as a heading would have it.
/// An empty one is not renamed.
struct Nouns {
    static constexpr qsizetype mostCharacters = 24;
    /// Of the lesson's texts, in the order of the members.
    static constexpr std::array keys{"noun.messages", "noun.workers", "noun.results"};

    QString messages = {};
    QString workers = {};
    QString results = {};

    /// One line, and short enough.
    static bool isAllowed(const QString& noun);
    bool operator==(const Nouns&) const = default;
};

/// The step's nouns, or else the lesson's.
Nouns nounsOf(const Lesson& lesson, const QString& language, const QString& step);

} // namespace ql
