#include "ui/widgets/screen_reader.h"

#include <QAccessibleWidget>
#include <QLabel>

namespace ql::parts {

namespace {

/// An invisible bearer of an announcement.
constexpr const char* heraldName = "herald";

/// Qt 6.4 tells Orca that each QFrame is a window, and that a QWidget never is. Orca then finds the focused
/// control in an inactive window, and does not read it.
class Container : public QAccessibleWidget {
public:
    using QAccessibleWidget::QAccessibleWidget;

    [[nodiscard]] QAccessible::Role role() const override {
        if (widget()->objectName() == heraldName) {
            return QAccessible::Notification;
        }
        return widget()->isWindow() ? QAccessible::Window : QAccessible::Client;
    }
};

} // namespace

void prepareForScreenReaders() {
    // Qt asks with each base class in turn, so a widget that it knows better never gets this far.
    QAccessible::installFactory([](const QString& className, QObject* object) -> QAccessibleInterface* {
        auto* widget = qobject_cast<QWidget*>(object);
        return widget != nullptr && (className == u"QFrame" || className == u"QWidget") ? new Container(widget)
                                                                                        : nullptr;
    });
}

void announce(QLabel& label) {
    auto* herald = label.findChild<QWidget*>(heraldName);
    if (herald == nullptr) {
        herald = new QWidget(&label);
        herald->setObjectName(heraldName);
        herald->hide();
    }
    herald->setAccessibleName(QAccessible::queryAccessibleInterface(&label)->text(QAccessible::Name));
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(&label, herald->accessibleName());
#else
    QAccessibleEvent event(herald, QAccessible::ObjectShow); // Orca reads a notification when it appears.
#endif
    QAccessible::updateAccessibility(&event);
}

} // namespace ql::parts
