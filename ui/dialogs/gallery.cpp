#include "ui/dialogs/gallery.h"

#include "ui/chart/run_plots.h"
#include "ui/runs/examples.h"
#include "ui/text/language.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/tile.h"

#include <QGridLayout>
#include <QPainter>
#include <QScrollArea>

namespace ql {

namespace {

QLabel* sketchOf(const Scenario& scenario, double pixelRatio) {
    constexpr QSize size(96, 56);
    Run run{Model(scenario)};
    run.advanceTo(limits::runLength);
    const Duration end = std::max(run.model().now(), oneMinute);
    const auto peak = static_cast<double>(std::max<Count>(run.model().totals().peakBacklog, 8));
    QPolygonF line = backlogPoints(run.journal().trace, end, {end, size.width() * 2});
    line = QTransform((size.width() - 2) / toSeconds(end), 0, 0, (4 - size.height()) / peak, 1, size.height() - 2)
               .map(line);

    QPixmap picture(size * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Theme::current().accent.soft);
    painter.drawPolygon(line + QPolygonF{{line.back().x(), line.front().y()}});
    painter.setPen(QPen(Theme::current().accent.strong, 1.6));
    painter.drawPolyline(line);
    painter.end();

    QLabel* label = parts::label();
    label->setPixmap(picture);
    return label;
}

} // namespace

Gallery::Gallery(QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Text::tr("Examples"));
    auto* tiles = new QWidget;
    auto* grid = parts::layOut<QGridLayout>(tiles, spacing::large, spacing::medium);
    resizeZoomed(this, {960, 660});
    const int columns = width() >= zoomed(800) ? 2 : 1;
    int index = 0;
    for (const Scenario& scenario : exampleScenarios()) {
        auto* tile = new Tile(sketchOf(scenario, devicePixelRatio()), localized(scenario.title),
                              localized(scenario.description));
        connect(tile, &Tile::clicked, this, [this, scenario] {
            emit chosen(scenario);
            accept();
        });
        grid->addWidget(tile, index / columns, index % columns);
        grid->setColumnStretch(index++ % columns, 1);
    }
    QScrollArea* scroller = parts::scroller();
    scroller->setWidget(tiles);
    parts::layOut<QVBoxLayout>(this, 0, 0)->addWidget(scroller);
}

} // namespace ql
