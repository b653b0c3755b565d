#include "ui/redis/class_board.h"

#include "core/files/strings.h"
#include "ui/chart/plot.h"
#include "ui/redis/join_dialog.h"
#include "ui/redis/tally_view.h"
#include "ui/runs/redis_link.h"
#include "ui/text/language.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

namespace ql {

namespace {

/// 21 pixels of 768.
constexpr double boardSmallType = 0.028;
constexpr double boardLargeType = 0.056;

} // namespace

ClassBoard::ClassBoard(PlotSource backlog)
    : backlog_(std::move(backlog)), invitation_(new QWidget), way_(addLine("joinWay", boardSmallType)),
      address_(addLine("joinAddress", boardLargeType)), password_(addLine("joinPassword", boardLargeType)),
      summary_(addLine("boardSummary", boardSmallType)), tally_(new TallyView), plot_(new Plot) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    plot_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QLabel* addressHeading = addLine("", boardSmallType);
    QLabel* passwordHeading = addLine("", boardSmallType);
    auto* grid = parts::layOut<QGridLayout>(invitation_, 0, 0);
    grid->addWidget(way_, 0, 0, 1, 2);
    grid->addWidget(addressHeading, 1, 0);
    grid->addWidget(passwordHeading, 1, 1);
    grid->addWidget(address_, 2, 0);
    grid->addWidget(password_, 2, 1);
    grid->setColumnStretch(0, 53);
    grid->setColumnStretch(1, 47);
    way_->setWordWrap(true);
    auto* column = parts::layOut<QVBoxLayout>(this, 0, spacing::small);
    column->addWidget(invitation_);
    column->addWidget(tally_, 56);
    column->addWidget(summary_);
    column->addWidget(plot_, 44);
    onLanguage(this, [=, this] {
        way_->setText(joinWayText());
        addressHeading->setText(Text::tr("Address"));
        passwordHeading->setText(Text::tr("Password"));
    });
}

QLabel* ClassBoard::addLine(const char* name, double share) {
    QLabel* line = parts::label();
    line->setObjectName(name);
    line->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    lines_.append({line, share});
    return line;
}

void ClassBoard::fitLines() {
    const double room = std::min(window()->height(), window()->width() * 3 / 4);
    for (const auto& [line, share] : std::as_const(lines_)) {
        QString style = QString("font-size: %1px;").arg(std::max(8, static_cast<int>(room * share)));
        if (share > boardSmallType) {
            style += "font-weight: 700; color: " + Theme::current().accent.strong.name();
        }
        if (style != line->styleSheet()) {
            line->setStyleSheet(style);
        }
    }
    tally_->setTypeSizes(qRound(room * 0.026), qRound(room * 0.045));
    plot_->setZoom(room / 440);
}

void ClassBoard::display(const RedisLink& link) {
    fitLines();
    invitation_->setVisible(link.hosted() != nullptr);
    if (link.hosted() != nullptr) {
        address_->setText(joinAddressText(link.hosted()->students()));
        password_->setText(toQString(link.hosted()->students().password));
    }
    const std::function<QString()> alarm = link.alarm();
    summary_->setText(alarm ? alarm() : classSummaryText(link));
    summary_->setWordWrap(alarm != nullptr);
    tally_->display(link.server().tally);
    plot_->display(backlog_(std::max(1, plot_->plottedWidth())));
}

} // namespace ql
