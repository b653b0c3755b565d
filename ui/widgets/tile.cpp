#include "ui/widgets/tile.h"

#include "ui/theme/theme.h"

namespace ql {

Tile::Tile(QWidget* picture, const QString& title, const QString& text) {
    parts::setLook(this, "tile");
    setAccessibleName(title);
    setAccessibleDescription(text);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);

    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(parts::paragraph("heading", [title] { return title; }));
    words->addWidget(parts::paragraph("muted", [text] { return text; }));
    words->insertStretch(0); // An alignment would cut off a text that needs more lines than it would like.
    words->addStretch();
    auto* row = parts::layOut<QHBoxLayout>(this, spacing::medium, spacing::large);
    row->addWidget(picture);
    row->addLayout(words, 1);
}

} // namespace ql
