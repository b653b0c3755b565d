#pragma once

#include "ui/widgets/parts.h"

namespace ql {

/// A large button with a picture, a title and a few lines of text.
class Tile : public QPushButton {
    Q_OBJECT

public:
    Tile(QWidget* picture, const QString& title, const QString& text);

    [[nodiscard]] QSize sizeHint() const override { return layout()->sizeHint(); }
    [[nodiscard]] QSize minimumSizeHint() const override { return layout()->minimumSize(); }
};

} // namespace ql
