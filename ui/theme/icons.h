#pragma once

#include <QIcon>

namespace ql {

enum class Glyph : std::uint8_t {
    Play,
    Pause,
    Restart,
    Back,
    Forward,
    Minus,
    Plus,
    Menu,
    Home,
    Tick,
    Cross,
    Follows,
    Dots,
};

/// A vector icon that takes the current theme's colours whenever it is drawn.
QIcon icon(Glyph glyph);

} // namespace ql
