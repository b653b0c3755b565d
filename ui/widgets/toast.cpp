#include "ui/widgets/toast.h"

#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/screen_reader.h"

#include <QTimer>

namespace ql {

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
    toast->setGeometry(window->width() - width - margin, window->height() - height - margin, width, height);
    toast->show();
    parts::announce(*toast);
    QTimer::singleShot(std::chrono::seconds{8}, toast, &QObject::deleteLater);
}

} // namespace ql
