#include "ui/widgets/toast.h"

#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/screen_reader.h"

#include <QAbstractButton>
#include <QDialog>
#include <QTimer>

namespace ql {

namespace {

QRect liftedAboveButtons(QRect place, const QWidget& dialog) {
    QList<QRect> taken;
    for (const QAbstractButton* button : dialog.findChildren<QAbstractButton*>()) {
        if (button->window() == &dialog && button->isVisibleTo(&dialog)) {
            taken << QRect(button->mapTo(&dialog, QPoint()), button->size());
        }
    }
    std::ranges::sort(taken, [](const QRect& one, const QRect& other) { return one.bottom() > other.bottom(); });
    for (const QRect& area : std::as_const(taken)) {
        if (area.intersects(place) && area.top() - spacing::small > place.height()) {
            place.moveBottom(area.top() - spacing::small);
        }
    }
    return place;
}

} // namespace

void showToast(QWidget& widget, const QString& sentence) {
    QWidget* window = widget.window();
    delete window->findChild<QLabel*>("toast", Qt::FindDirectChildrenOnly);
    QLabel* toast = parts::label("toast");
    toast->setParent(window);
    toast->setObjectName("toast");
    toast->setAttribute(Qt::WA_TransparentForMouseEvents);
    toast->setText(QString(sentence).replace(u'/', "/\u200B")); // A long path may break after its slashes.
    const int width = std::min(toast->sizeHint().width() + spacing::small, window->width() * 2 / 5);
    toast->setWordWrap(true);
    const int height = toast->heightForWidth(width);
    const int margin = 2 * spacing::medium;
    const QRect corner(window->width() - width - margin, window->height() - height - margin, width, height);
    toast->setGeometry(qobject_cast<QDialog*>(window) != nullptr ? liftedAboveButtons(corner, *window) : corner);
    toast->show();
    parts::announce(*toast);
    QTimer::singleShot(std::chrono::seconds{8}, toast, &QObject::deleteLater);
}

} // namespace ql
