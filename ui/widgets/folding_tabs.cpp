#include "ui/widgets/folding_tabs.h"

#include "ui/text/language.h"
#include "ui/theme/comfort.h"

#include <QMenu>
#include <QTabBar>

namespace ql {

FoldingTabs::FoldingTabs(const char* name, int count, const parts::Words& menuWords)
    : bar_(new QTabBar), more_(parts::menuButton("moreTabs")) {
    bar_->setObjectName(name);
    bar_->setExpanding(false);
    bar_->setUsesScrollButtons(false);
    bar_->setFocusPolicy(Qt::TabFocus);
    for (int index = 0; index < count; ++index) {
        bar_->addTab({});
    }
    parts::setLook(more_, "menuLink");
    onLanguage(more_, [this, menuWords] { more_->setText(menuWords()); });
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* row = parts::layOut<QHBoxLayout>(this, 0, 0);
    row->addWidget(bar_);
    row->addWidget(more_);
    row->addStretch();

    connect(bar_, &QTabBar::currentChanged, this, &FoldingTabs::opened);
    connect(more_->menu(), &QMenu::aboutToShow, this, [this] {
        more_->menu()->clear();
        for (const int index : std::as_const(offered_)) {
            if (!bar_->isTabVisible(index)) {
                more_->menu()->addAction(bar_->tabText(index), this, [this, index] { open(index); });
            }
        }
    });
    onZoom(this, [this] { fold(current()); });
}

void FoldingTabs::offer(const QList<int>& offered, const QList<int>& rare) {
    offered_ = offered;
    std::ranges::sort(offered_);
    rare_ = rare;
    fold(offered.contains(current()) ? current() : offered.front());
    emit opened();
}

void FoldingTabs::open(int index) {
    if (offered_.contains(index) && index != current()) {
        if (rare_.contains(index)) {
            used_.removeOne(index);
            used_ << index;
        }
        fold(index);
        emit opened();
    }
}

int FoldingTabs::current() const {
    return bar_->currentIndex();
}

void FoldingTabs::setName(int index, const QString& name) {
    if (bar_->tabText(index) != name) {
        bar_->setTabText(index, name);
        fold(current());
    }
}

void FoldingTabs::resizeEvent(QResizeEvent* /*event*/) {
    // Queued, since showing the menu's button lays the row out, and so can lead here in the middle of folding.
    QMetaObject::invokeMethod(this, [this] { fold(current()); }, Qt::QueuedConnection);
}

void FoldingTabs::fold(int wanted) {
    // In the order in which they give way: rare tabs from the least recent, then the others from the right.
    QList<int> shown = used_;
    shown.removeIf([this](int index) { return !offered_.contains(index) || !rare_.contains(index); });
    std::ranges::copy_if(offered_.crbegin(), offered_.crend(), std::back_inserter(shown),
                         [this](int index) { return !rare_.contains(index); });
    shown.removeOne(wanted);
    shown << wanted;

    const QSignalBlocker quiet(bar_); // Hiding the open tab opens another, which may be hidden next.
    for (int index = 0; index < bar_->count(); ++index) {
        setShown(index, shown.contains(index));
    }
    const auto hasMenu = [&] { return shown.size() < offered_.size(); };
    while (shown.size() > 1 && bar_->sizeHint().width() + (hasMenu() ? more_->sizeHint().width() : 0) > width()) {
        setShown(shown.takeFirst(), false);
    }
    bar_->setCurrentIndex(wanted);
    bar_->updateGeometry();
    more_->setVisible(hasMenu());
}

void FoldingTabs::setShown(int index, bool isShown) {
    if (isShown != bar_->isTabVisible(index)) {
        bar_->setTabVisible(index, isShown);
        bar_->setTabEnabled(index, isShown); // The arrow keys pass over only the disabled ones.
    }
}

} // namespace ql
