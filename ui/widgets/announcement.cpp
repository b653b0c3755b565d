#include "ui/widgets/announcement.h"

#include <QAccessibleWidget>
#include <QLabel>

namespace ql::parts {

namespace {

/// An invisible bearer of the text. Before Qt 6.8, Orca reads only what has the focus or appears as a notification.
class Herald : public QWidget {
public:
    explicit Herald(QWidget* parent) {
        QAccessible::installFactory(describe);
        setObjectName("herald");
        setParent(parent);
        hide();
    }

private:
    static QAccessibleInterface* describe(const QString& /*className*/, QObject* object) {
        auto* herald = dynamic_cast<Herald*>(object);
        return herald == nullptr ? nullptr : new QAccessibleWidget(herald, QAccessible::Notification);
    }
};

} // namespace

void announce(QLabel& label) {
    auto* herald = label.findChild<QWidget*>("herald");
    if (herald == nullptr) {
        herald = new Herald(&label);
    }
    herald->setAccessibleName(QAccessible::queryAccessibleInterface(&label)->text(QAccessible::Name));
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(&label, herald->accessibleName());
#else
    QAccessibleEvent event(herald, QAccessible::ObjectShow);
#endif
    QAccessible::updateAccessibility(&event);
}

} // namespace ql::parts
