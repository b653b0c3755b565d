#pragma once

#include <QString>

#include <cstdint>

namespace ql {

/// A text as a teacher types it, in which only a marked name stands for a number.
struct TypedText {
    enum class Style : std::uint8_t {
        Literal,  ///< it is shown as Markdown, and every character has to stay what it is
        Markdown, ///< somebody has written Markdown into it by hand, which goes on working
        Heading,  ///< one line that is shown as plain text
    };
    /// Around the name of a number. Nobody types these.
    static constexpr QChar numberStart{0xFFF9};
    static constexpr QChar numberEnd{0xFFFB};

    QString words;
    Style style = Style::Literal;

    static QString number(const QString& name) { return numberStart + name + numberEnd; }
    /// Without the marks, and whatever else a lesson's file cannot hold.
    static QString cleaned(QString typed);
    static TypedText fromPassage(const QString& passage, bool isHeading = false);
    /// As a lesson's file has it. Nothing in it begins another text, and only its numbers are filled in.
    [[nodiscard]] QString toPassage() const;
};

} // namespace ql
