const ada = { name: 'Ada', chips: 10 };

let leader = ada;
leader.chips += 5;
leader = { name: 'Bo', chips: 20 };

console.log(`${leader.name} leads, and Ada has ${ada.chips}`);
