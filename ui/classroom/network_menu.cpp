#include "ui/classroom/network_menu.h"

#include "ui/text/text.h"
#include "ui/widgets/parts.h"

#include <QMenu>

namespace ql {

void addNetworkChoices(QMenu& menu, const OwnAddress& current, const std::function<void(const OwnAddress&)>& choose) {
    const QList<OwnAddress> addresses = ownAddresses();
    if (addresses.size() < 2) {
        return;
    }
    menu.addSection(Text::tr("Network"));
    for (const OwnAddress& address : addresses) {
        const QString name = address.isLoopback() ? Text::tr("This computer only") : address.adapter;
        QAction* choice = menu.addAction(parts::withoutMnemonics(name) + " · " + address.text);
        choice->setCheckable(true);
        choice->setChecked(address.number == current.number);
        choice->setEnabled(!choice->isChecked());
        QObject::connect(choice, &QAction::triggered, &menu, [choose, address] { choose(address); });
    }
}

} // namespace ql
