#pragma once

#include "ui/theme/comfort.h"

#include <QColor>
#include <QFont>

#include <array>

class QWidget;

namespace ql {

/// A strong colour for text and lines, and the soft one that it stands on.
struct Tone {
    QColor strong;
    QColor soft;
};

/// Every colour of the application.
struct Theme {
    QColor page;
    QColor card;
    QColor sunken;
    QColor line;
    QColor outline;
    QColor text;
    QColor muted;
    /// For text on a strong colour.
    QColor onStrong;

    Tone accent;
    Tone good;
    Tone warning;
    Tone bad;
    Tone duplicate;

    QColor road;
    QColor roadMarking;
    QColor taxi;
    QColor restingTaxi;
    /// The outline of drawn things, dark in both themes.
    QColor ink;

    static const Theme& light();
    static const Theme& dark();
    /// The one that is applied.
    static const Theme& current();
    static bool systemIsDark();

    /// Styles the whole application.
    void apply() const;

    [[nodiscard]] std::array<QColor, 4> pinColors() const { return {good.strong, bad.strong, duplicate.strong, text}; }
};

namespace spacing {
inline constexpr int small = 6;
inline constexpr int medium = 10;
inline constexpr int large = 14;
} // namespace spacing

/// The application's typeface, with the right fallback for Chinese.
QFont appFont(int pixels, QFont::Weight weight = QFont::Normal);
QFont codeFont(int pixels);

} // namespace ql
