#pragma once

#include "ui/widgets/parts.h"

namespace ql {

/// A large button with a picture, a title and a few lines of text.
class Tile : public QPushButton {
    Q_OBJECT

public:
    /// Compact ones are for a list that should be in view as a whole.
    enum class Size : std::uint8_t { Roomy, Compact };

    Tile(QWidget* picture, const QString& title, const QString& text, Size size = Size::Roomy);

    [[nodiscard]] QSize sizeHint() const override { return layout()->sizeHint(); }
    [[nodiscard]] QSize minimumSizeHint() const override { return layout()->minimumSize(); }
};

} // namespace ql
