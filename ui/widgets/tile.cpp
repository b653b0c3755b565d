#include "ui/widgets/tile.h"

#include "ui/theme/theme.h"

namespace ql {

Tile::Tile(QWidget* picture, const QString& title, const QString& text, Size size) {
    const bool isCompact = size == Size::Compact;
    parts::setLook(this, "tile");
    setAccessibleName(title);
    setAccessibleDescription(text);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);

    auto* words = new QVBoxLayout;
    words->setSpacing(isCompact ? 0 : 2);
    words->addWidget(parts::paragraph(isCompact ? "strong" : "heading", [title] { return title; }));
    words->addWidget(parts::paragraph(isCompact ? "small" : "muted", [text] { return text; }));
    words->insertStretch(0); // An alignment would cut off a text that needs more lines than it would like.
    words->addStretch();
    auto* row = parts::layOut<QHBoxLayout>(this, spacing::medium, spacing::large);
    if (isCompact) {
        row->setContentsMargins(spacing::small, 3, spacing::small, 3);
        row->setSpacing(spacing::medium);
    }
    row->addWidget(picture);
    row->addLayout(words, 1);
}

} // namespace ql
