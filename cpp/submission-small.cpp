// bestmove 0.1.0: a perfect Connect Four player in one file of standard C++11. MIT licence.
//
// It defines init() and next_move(state). next_move gives a best move, 1 to 7, for either colour in any
// legal position, and 0 if the state is invalid or the game is over.
//
// Generated from the Rust sources of bestmove: do not edit. The short names are those of its position,
// search and tables, translated from WebAssembly. The long text is a book of moves in 6000 positions.
// Some judges forbid generated code: read the rules before you submit this.

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "This file needs a little-endian processor, such as x86 or ARM."
#endif

#include <atomic>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <string>

namespace bestmove_submission {

typedef std::uint32_t W;
typedef std::uint64_t Q;
typedef std::int8_t SB;
typedef std::int16_t SH;
typedef std::int32_t SW;
typedef std::int64_t SQ;

// One array holds the engine's stack, constants and tables, then the book, and then the state.
const W Book = 35979264, BookBytes = 6694, State = Book + BookBytes, StateBytes = 16;
alignas(64) static unsigned char Memory[State + StateBytes];
static W SP = 1048576;

template <class Type> inline Type Load(W address, W offset) {
    Type value;
    std::memcpy(&value, Memory + address + offset, sizeof value);
    return value;
}
template <class Type> inline void Store(Type value, W address, W offset) {
    std::memcpy(Memory + address + offset, &value, sizeof value);
}
inline W L1(W address, W offset = 0) { return Load<std::uint8_t>(address, offset); }
inline W L2(W address, W offset = 0) { return Load<std::uint16_t>(address, offset); }
inline W L4(W address, W offset = 0) { return Load<W>(address, offset); }
inline Q L8(W address, W offset = 0) { return Load<Q>(address, offset); }
inline void S1(Q value, W address, W offset = 0) { Store(std::uint8_t(value), address, offset); }
inline void S2(Q value, W address, W offset = 0) { Store(std::uint16_t(value), address, offset); }
inline void S4(Q value, W address, W offset = 0) { Store(W(value), address, offset); }
inline void S8(Q value, W address, W offset = 0) { Store(value, address, offset); }
inline void Fill(W address, W value, W count) { std::memset(Memory + address, value & 255, count); }
inline void Copy(W to, W from, W count) { std::memmove(Memory + to, Memory + from, count); }

// The numbers of ones, of trailing zeros and of leading zeros.
inline W Ones(Q bits) {
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    return W(((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}
template <class Type> inline Type Trailing(Type bits) { return Ones(~bits & (bits - 1)); }
template <class Type> inline Type Leading(Type bits) {
    for (W shift = 1; shift < 8 * sizeof bits; shift *= 2) bits |= bits >> shift;
    return Ones(Type(~bits));
}

const Q K0=0x3f00000000;const Q K1=0x3f0000000000;const Q K2=0x3f000000000000;const Q K3=0x3f3f3f3f3f3f3f;const Q K4=0x40c0c0c0c0c0c0;const Q K5=0xfff8f8f8f8f8f8f8;const Q K6=0x7fc0c0c0c0c0c0c0;const Q K7=0xff000000;
const Q K8=0x1010101010101;const Q K9=0x9e3779b97f4a7c15;const Q K10=0xbf58476d1ce4e5b9;const Q K11=0x94d049bb133111eb;const Q K12=0x3c6ef372fe94f82a;const Q K13=0xdaa66d2c7ddf743f;const Q K14=0x300000000000000;
const Q K15=0x200000000000000;const Q K16=0x100000000000000;const Q K17=0x700000000;const Q K18=0xfffefefe7efefefe;const Q K19=0x100000000;const Q K20=0x10000000000;const Q K21=0x1000000000000;const Q K22=0xffffffff;const Q K23=0x9e3779b1;
const Q K24=0x85ebca6b;const Q K25=0x2a2a2a2a2a2a2a;const Q K26=0x15151515151515;const Q K27=0x40404040404040;const Q K28=0xc0c0c0c0c0c0;const Q K29=0x7070707070707;const Q K30=0x3f3f3f0000;const Q K31=0x1010101010100;
const Q K32=0x404040404040;const Q K33=0xffd5d5d5d5d5d5d5;const Q K34=0xffc0c0c0c0c0c0c0;const Q K35=0x1fc0c0c0c0c0c0c0;const Q K36=0xf00000000000000;const Q K37=0xffffffffffffff;const Q K38=0xf8000000;const Q K39=0xe0000000;
static W F0(W,Q,Q,Q,W);static W F1(Q,Q,W);static W F2(W,Q,Q,Q,W);static void F3(W,W,W,W,W);static void F4(W,W,W);static void F5(W,W,W);static void F6(W,W,W);static W answer(W,W,W,W);static W F8(W,Q,Q,Q,Q);static void F9(W,Q,Q,Q,Q,W);
static void F10(W,W,Q,Q,Q,Q,W);static Q F11(W,W);static Q F12(W,W);static Q F13(W,W);static void F14(W);static void F15();static void F16();static W F17(W,W);static void F18(W,W);static Q F19(W,W,W);static W F20(W,W);static Q F21(W,W,Q,Q);
static W F22(W,W);static W F23(W,W);static void F24(W,Q,W,W,Q);static void F25(W,Q,Q,Q,Q);
static W F0(W a,Q b,Q c,Q d,W e){W f=0,g=0,n=0;Q h=0,i=0,j=0,k=0,l=0,m=0;if(e==0){goto a;}f=L4(a,4);if(f!=0){goto b;}return 0;b:;g=L4(a,8);if(g==0){goto c;}h=c|b;
h=(((((((((((Q(Ones(h&63))*7)+Q(Ones(h&16128)))*7)+Q(Ones(h&4128768)))*7)+Q(Ones(h&1056964608)))*7)+Q(Ones(h&K0)))*7)+Q(Ones(h&K1)))*7)+Q(Ones(h&K2));g=g+((W(h)>>3)&536870904);i=L8(g);S8(i|(Q(1)<<(h&63)),g);if(!(W(i>>(h&63))&1)){goto c;}
return 0;c:;S4(f-1,a,4);j=((c<<1)&c)|((b<<1)&b);h=(j+K3)&K4;k=h-(h>>6);e=e-1;e:;if(!(d==0)){goto d;}return 0;d:;h=j&d;h=h==0?d:h;l=h;h=k&h;h=h==0?l:h;m=h;h=d&h&K5;h=h==0?m:h;h=h&(0-h);d=h^d;i=h^c;n=F0(a,i,b,b&~((i|b)>>1),e);
if(n==0){goto e;}S1(W(h!=0?Trailing<Q>(h):128)>>3,L4(a)+e);a:;return 1;}
static W F1(Q a,Q b,W c){W d=0,f=0,g=0,m=0,y=0,z=0;Q e=0,h=0,i=0,j=0,k=0,l=0,n=0,o=0,p=0,q=0,r=0,s=0,t=0,u=0,v=0,w=0;Q x=0;d=SP-16;SP=d;e=b|a;f=W(Q(Ones(e)));g=f&1;h=(a>>1)&a;n=(h>>2)&h;h=(a>>8)&a;o=n|((h>>16)&h);h=(a>>9)&a;p=o|((h>>18)&h);
h=(a>>7)&a;if((p|((h>>14)&h))!=0){goto a;}i=b&~(e>>1);h=(b>>1)&b;q=(h>>2)&h;h=(b>>8)&b;r=q|((h>>16)&h);h=(b>>9)&b;s=r|((h>>18)&h);h=(b>>7)&b;if(!((s|((h>>14)&h))==0)){goto b;}j=i;goto c;b:;e:;k=(i-1)&i;if(k==i){goto d;}j=k^i;i=k;h=j^b;
l=(h>>1)&h;t=(l>>2)&l;l=(h>>8)&h;u=t|((l>>16)&l);l=(h>>9)&h;h=(h>>7)&h;if((u|((l>>18)&l)|((h>>14)&h))!=0){goto e;}h=(k-1)&k;if(h==k){goto c;}f:;i=h;h=k^i;v=h;h=h^b;k=(h>>1)&h;w=(k>>2)&k;k=(h>>8)&h;x=w|((k>>16)&k);k=(h>>9)&h;h=(h>>7)&h;
j=((x|((k>>18)&k)|((h>>14)&h))==0?v:0)|j;k=i;h=i&(i-1);if(i!=h){goto f;}goto c;d:;g=g^1;m=2;goto g;a:;m=2;goto g;c:;S8(1000,d,8);S4(c,d,4);m=5;if(!(e==0)){goto h;}goto g;h:;c=c-1;l=a;k=b;i=j;g=f;j:;h=l;if(i==0){goto i;}
l=((k<<1)&k)|((h<<1)&h);e=l&i;e=e==0?i:e;l=(l+K3)&K6;l=e&(l-(l>>6));l=l==0?e:l;i=i&l&K5;i=i==0?l:i;i=i&(0-i);S1(W(i!=0?Trailing<Q>(i):128)>>3,c+g);l=i^k;i=h&~((l|h)>>1);k=h;g=g-1;if(g!=0){goto j;}goto g;i:;y=F0(d+4,a,b,j,f);
if(y!=0){goto g;}if(L4(d,8)==0){goto k;}m=3;goto g;k:;g=0;z=F2(L4(d,4),a,b,j,f);m=z;g:;SP=d+16;return (g<<8)|(m&255);}
static W F2(W a,Q b,Q c,Q d,W e){W f=0,g=0;f=SP-102960;SP=f;if(W(102944)==0){goto a;}Fill(f,0,102944);a:;S4(1000000,f,102952);S4(a,f,102948);S4(f,f,102956);g=F0(f+102948,b,c,d,e);a=g;e=L4(f,102952);SP=f+102960;return a!=0?5:e!=0?W(3):4;}
static void F3(W a,W b,W c,W d,W e){W f=0,g=0,r=0,s=0,t=0,w=0,x=0;Q h=0,i=0,j=0,k=0,l=0,m=0,n=0,o=0,p=0,q=0,u=0,v=0,y=0,z=0,a0=0,b0=0;Q c0=0;f=SP-192;SP=f;g=0;h=L8(d);i=L8(e);j=L8(d,8);k=L8(e,8);if(((h&~i)|(j&~k))==0){goto a;}goto b;a:;
l=L8(d,16);m=L8(e,16);n=L8(d,24);o=L8(e,24);if(((l&~m)|(n&~o))!=0){goto b;}g=0;p=(h<<56)|((h&65280)<<40)|(((h&16711680)<<24)|((h&K7)<<8))|(((h>>8)&K7)|((h>>24)&16711680)|(((h>>40)&65280)|(h>>56)));
p=(p>>8)+(((l<<56)|((l&65280)<<40)|(((l&16711680)<<24)|((l&K7)<<8))|(((l>>8)&K7)|((l>>24)&16711680)|((l>>40)&65280))|p)>>8)+K8;q=h+(l|h)+K8;r=p<q;p=r!=0?p:q;q=p+K9;q=((q>>30)^q)*K10;q=((q>>27)^q)*K11;s=c-16;y=(q>>31)^q;q=Q((s>c?0:s)+1);
F25(f+64,y,0,q,0);t=L4(f,72);if(c<t){goto c;}if((c-t)>=16){goto d;}goto b;c:;F4(t,c,c);std::abort();d:;t=b+t;u=p+K12;u=((u>>30)^u)*K10;u=((u>>27)^u)*K11;z=L8(t)&((u>>31)^u);u=p+K13;u=((u>>30)^u)*K10;u=((u>>27)^u)*K11;
if(!(Q(Ones(z^(L8(t,8)&((u>>31)^u))))&1)){goto b;}v=p|K14;u=v+K9;u=((u>>30)^u)*K10;u=((u>>27)^u)*K11;F25(f+48,(u>>31)^u,0,q,0);g=L4(f,56);if(c<g){goto e;}s=2;if((c-g)<16){goto f;}s=b+g;u=v+K12;u=((u>>30)^u)*K10;u=((u>>27)^u)*K11;
a0=L8(s)&((u>>31)^u);u=v+K13;u=((u>>30)^u)*K10;u=((u>>27)^u)*K11;s=W(Q(Ones(a0^(L8(s,8)&((u>>31)^u))))&1);f:;v=p|K15;u=v+K9;u=((u>>30)^u)*K10;u=((u>>27)^u)*K11;F25(f+32,(u>>31)^u,0,q,0);g=L4(f,40);if(c<g){goto g;}w=0;if((c-g)<16){goto h;}
g=b+g;u=v+K12;u=((u>>30)^u)*K10;u=((u>>27)^u)*K11;b0=L8(g)&((u>>31)^u);u=v+K13;u=((u>>30)^u)*K10;u=((u>>27)^u)*K11;w=W(Q(Ones(b0^(L8(g,8)&((u>>31)^u))))&1);h:;u=p|K16;p=u+K9;p=((p>>30)^p)*K10;p=((p>>27)^p)*K11;F25(f+16,(p>>31)^p,0,q,0);
t=L4(f,24);if(c<t){goto i;}x=(s==2?0:s<<1)|w;g=0;w=0;if((c-t)<16){goto j;}s=b+t;p=u+K12;p=((p>>30)^p)*K10;p=((p>>27)^p)*K11;c0=L8(s)&((p>>31)^p);p=u+K13;p=((p>>30)^p)*K10;p=((p>>27)^p)*K11;w=W(Q(Ones(c0^(L8(s,8)&((p>>31)^p))))&1);j:;
t=(x<<1)|w;if(t>6){goto b;}s=r!=0?6-t:t;if(((h^i)|(j^k))!=0){goto k;}if(!(((l^m)|(n^o))==0)){goto k;}g=1;goto b;k:;F5(f+80,d,s);S4(e,f,188);S4(c,f,184);S4(b,f,180);S4(f+160,f,176);S4(7,f,168);S4(f+152,f,164);S4(f+80,f,172);
F6(f+8,f+144,f+164);s=L1(f,9);g=L1(f,8);b:;S1(s,a,1);S1(g&1,a);SP=f+192;return;e:;F4(g,c,c);std::abort();g:;F4(g,c,c);std::abort();i:;F4(t,c,c);std::abort();}
static void F4(W,W,W){F15();std::abort();}
static void F5(W a,W b,W c){Q d=0,e=0,f=0,g=0,h=0,i=0,j=0,k=0,l=0;d=0;e=L8(b,24);f=L8(b,16);g=(f>>1)&f;j=(g>>2)&g;g=(f>>8)&f;k=j|((g>>16)&g);g=(f>>9)&f;l=k|((g>>18)&g);g=(f>>7)&f;if((l|((g>>14)&g))==0){goto a;}h=0;goto b;a:;g=L8(b);d=f|g;
if(d!=K3){goto c;}d=0;h=0;goto b;c:;h=0;d=(d+K8)&(Q(63)<<((Q(c<<3)&248)&63));if(!(d==0)){goto d;}d=0;goto b;d:;i=L8(b,8);g=g|d;b=L4(b,32);d=1;b:;S8(g,a,32);S8(f,a,16);S8(d,a);S8(K17,a,64);S4(b,a,48);S8(i,a,40);S8(e,a,24);S8(h,a,8);
S4(L4(0,1048576),a,72);S4(L4(0,1048579),a+75);}
static void F6(W a,W b,W c){W d=0,e=0,f=0,g=0,h=0,i=0,j=0,k=0,l=0;Q m=0,n=0,o=0,p=0,q=0,r=0,s=0,t=0,u=0,v=0;d=SP-64;SP=d;e=0;f=L4(b);g=L4(b,4);if(f==g){goto a;}h=L4(c,8);if(!(L4(h)&1)){goto b;}i=L4(c,24);j=L4(c,20);k=L4(c,16);l=L4(c);e:;
c=f;f=c+1;S4(f,b);if(!(L4(h)&1)){goto c;}m=L8(h,32);n=(m>>1)&m;q=(n>>2)&n;n=(m>>8)&m;r=q|((n>>16)&n);n=(m>>9)&m;s=r|((n>>18)&n);n=(m>>7)&m;if((s|((n>>14)&n))!=0){goto c;}o=L8(h,16);n=m|o;if(n==K3){goto c;}c=L1(l+c);
n=(n+K8)&((c&255)<8?Q(63)<<((Q(c<<3)&248)&63):0);if(n==0){goto c;}n=o|n;o=(n>>1)&n;t=(o>>2)&o;o=(n>>8)&n;u=t|((o>>16)&o);o=(n>>9)&n;v=u|((o>>18)&o);o=(n>>7)&n;if((v|((o>>14)&o))!=0){goto c;}if((n|m)==K3){goto c;}o=L8(h,40);p=L8(h,24);
c=L4(h,48);S8(n,d,32);S8(m,d,16);S4(c,d,48);S8(p,d,40);S8(o,d,24);F3(d+8,k,j,d+16,i);if(L1(d,8)!=0){goto d;}c:;if(g!=f){goto e;}goto a;d:;f=L1(d,9);e=1;goto f;b:;S4(g,b);a:;f:;S1(f,a,1);S1(e,a);SP=d+64;}
static W answer(W a,W b,W c,W d){W e=0,f=0,g=0,h=0,i=0,j=0,k=0,l=0,m=0,n=0,o=0,p=0,q=0,r=0,s=0,e0=0;W i0=0;Q t=0,u=0,v=0,w=0,x=0,y=0,z=0,a0=0,b0=0,c0=0,d0=0,f0=0,g0=0,h0=0;e=SP-240;SP=e;f=0;if(b!=14){goto a;}b=L1(a);
g=b>57?((b-65)&~W(32))+10:b-48;if(g>=16){goto a;}b=L1(a,1);h=b>57?((b-65)&~W(32))+10:b-48;if(h>15){goto a;}b=L1(a,2);i=b>57?((b-65)&~W(32))+10:b-48;if(i>15){goto a;}b=L1(a,3);j=b>57?((b-65)&~W(32))+10:b-48;if(j>15){goto a;}b=L1(a,4);
k=b>57?((b-65)&~W(32))+10:b-48;if(k>15){goto a;}b=L1(a,5);l=b>57?((b-65)&~W(32))+10:b-48;if(l>15){goto a;}b=L1(a,6);m=b>57?((b-65)&~W(32))+10:b-48;if(m>15){goto a;}b=L1(a,7);n=b>57?((b-65)&~W(32))+10:b-48;if(n>15){goto a;}b=L1(a,8);
o=b>57?((b-65)&~W(32))+10:b-48;if(o>15){goto a;}b=L1(a,9);p=b>57?((b-65)&~W(32))+10:b-48;if(p>15){goto a;}b=L1(a,10);q=b>57?((b-65)&~W(32))+10:b-48;if(q>15){goto a;}b=L1(a,11);r=b>57?((b-65)&~W(32))+10:b-48;if(r>15){goto a;}b=L1(a,12);
s=b>57?((b-65)&~W(32))+10:b-48;if(s>15){goto a;}b=L1(a,13);b=b>57?((b-65)&~W(32))+10:b-48;if(b>15){goto a;}t=(((Q(k|((j<<4)|((i|((h<<4)|(g<<8)))<<8)))<<8)|Q(l<<4)|Q(m))<<8)|Q(n<<4)|Q(o);u=(t<<8)|Q(p<<4)|Q(q);v=u<<12;
w=v|Q((s<<4)|(r<<8))|Q(b);w=(w<<56)|((w&65280)<<40)|(((w&16711680)<<24)|((w&K7)<<8))|(((u<<4)&K7)|((u>>12)&16711680)|(((t>>20)&65280)|(v>>56)));u=w>>8;b=W(u)&255;if(b==0){goto a;}b=Leading<W>(b)^31;if(b>6){goto a;}g=W(w);a=(g>>16)&255;
if(a==0){goto a;}a=Leading<W>(a)^31;if(a>6){goto a;}if(g<16777216){goto a;}g=Leading<W>(g>>24)^31;if(g>6){goto a;}h=W(w>>32)&255;if(h==0){goto a;}h=Leading<W>(h)^31;if(h>6){goto a;}i=W(w>>40)&255;if(i==0){goto a;}i=Leading<W>(i)^31;
if(i>6){goto a;}j=W(w>>48)&255;if(j==0){goto a;}j=Leading<W>(j)^31;if(j>6){goto a;}if(w<K16){goto a;}k=Leading<W>(W(w>>56))^31;if(k>6){goto a;}w=Q(~(~W(0)<<(j&31)));v=Q(~(~W(0)<<(k&31)));
t=(w<<40)|(v<<48)|((Q(~(~W(0)<<(i&31)))<<32)|Q((~(~W(0)<<(a&31))<<8)|~(~W(0)<<(b&31))|(~(~W(0)<<(g&31))<<16)|(~(~W(0)<<(h&31))<<24)));x=~t;w=(w>>24)|(v>>16);if(!((((x<<1)&t&K18)|(((~w<<1)|(x>>63))&w))==0)){goto a;}v=0;y=t&~u;x=y;z=w;u=t&u;
switch(W((W(Q(Ones(y))+Q(Ones(w)))-W(Q(Ones(u))))&255)){case 0:goto b;case 1:goto c;default:goto a;}c:;x=u;z=0;u=y;v=w;b:;f=0;if(W(120)==0){goto d;}Fill(e+112,0,120);d:;e0=F1(x,u,e+112);if((e0&255)!=5){goto a;}if(((t^K3)|w)==0){goto a;}
a0=((u>>1)|(v<<63))&u;y=(v>>1)&v;b0=((u>>8)|(v<<56))&u;f0=((a0>>2)|(y<<62))&a0;a0=(v>>8)&v;c0=((u>>9)|(v<<55))&u;g0=f0|(((b0>>16)|(a0<<48))&b0);b0=(v>>9)&v;d0=((u>>7)|(v<<57))&u;h0=g0|(((c0>>18)|(b0<<46))&c0);c0=(v>>7)&v;
if((h0|(((d0>>14)|(c0<<50))&d0)|(((y>>2)&y)|((a0>>16)&a0)|((b0>>18)&b0)|((c0>>14)&c0)))!=0){goto a;}S8(u,e,80);S8(x,e,64);S1(8,e,99);S2(1030,e,97);S1(7,e,96);S8(v,e,88);S8(z,e,72);if(!(Q(Ones(t^w))&1)){goto e;}S8(0,e,136);S8(1,e,128);
S8(0,e,120);S8(0,e,112);S4(134481415,e,144);F3(e+56,c,d,e+112,e+64);f=1;if(L1(e,56)==0){goto f;}b=L1(e,57);goto g;f:;S8(0,e,136);S8(256,e,128);S8(0,e,120);S8(0,e,112);S4(134481415,e,144);F3(e+48,c,d,e+112,e+64);if(L1(e,48)==0){goto h;}
b=L1(e,49);goto g;h:;S8(0,e,136);S8(65536,e,128);S8(0,e,120);S8(0,e,112);S4(134481415,e,144);F3(e+40,c,d,e+112,e+64);if(L1(e,40)==0){goto i;}b=L1(e,41);goto g;i:;S8(0,e,136);S8(16777216,e,128);S8(0,e,120);S8(0,e,112);S4(134481415,e,144);
F3(e+32,c,d,e+112,e+64);if(L1(e,32)==0){goto j;}b=L1(e,33);goto g;j:;S8(0,e,136);S8(K19,e,128);S8(0,e,120);S8(0,e,112);S4(134481415,e,144);F3(e+24,c,d,e+112,e+64);if(L1(e,24)==0){goto k;}b=L1(e,25);goto g;k:;S8(0,e,136);S8(K20,e,128);
S8(0,e,120);S8(0,e,112);S4(134481415,e,144);F3(e+16,c,d,e+112,e+64);if(L1(e,16)==0){goto l;}b=L1(e,17);goto g;l:;S8(0,e,136);S8(K21,e,128);S8(0,e,120);S8(0,e,112);S4(134481415,e,144);F3(e+8,c,d,e+112,e+64);b=L1(e,9);f=L1(e,8);goto g;e:;
F3(e,c,d,1048592,e+64);b=L1(e,1);f=L1(e);g:;if((f&1)!=0){goto m;}S4(0,e,184);S8(L8(0,1048648),e+152);S8(L8(0,1048656),e+160);S8(L8(0,1048664),e+168);S8(L8(0,1048672),e+176);S4(164864,e,140);S4(34603264,e,136);S4(4194304,e,132);
S4(1048832,e,128);S8(1024,e,120);S8(0,e,112);S8(L8(0,1048640),e,144);i0=F8(e+112,x,z,u,v);b=(i0&16711680)>>16;m:;f=(b+1)&255;a:;SP=e+240;return f;}
static W F8(W a,Q b,Q c,Q d,Q e){W f=0,i=0,j=0,k=0,l=0,m=0,n=0,o=0,p=0,q=0,r=0,s=0,t=0,u=0,v=0,w=0;W x=0,y=0;Q g=0,h=0;f=SP-64;SP=f;F9(f+8,b,c,d,e,0);g=((L8(f,16)|L8(f,8))+K8)&K3;h=g&L8(f,24);if(h==0){goto a;}
i=43-W(Q(Ones(d|b))+Q(Ones(e|c)));j=(i>43?0:i)>>1;k=j;goto b;a:;i=W(Q(Ones(d|b))+Q(Ones(e|c)));h=L8(f,48);if(h==0){goto c;}l=41-i;l=(l>43?0:l)>>1;k=l<18?l:18;i=40-i;i=(i>43?0:i)>>1;j=0-(i<18?i:18);goto b;c:;i=42-i;j=0-((i>43?0:i)>>1);k=j;
h=g;b:;if((h&1056964608)==0){goto d;}m=3;goto e;d:;if((h&4128768)==0){goto f;}m=2;goto e;f:;if((h&K0)==0){goto g;}m=4;goto e;g:;if((h&16128)==0){goto h;}m=1;goto e;h:;if((h&K1)==0){goto i;}m=5;goto e;i:;if((h&63)==0){goto j;}m=0;goto e;j:;
m=!(h&K2)?W(0):6;e:;i=W(SB(j));n=SW(i)>SW(~W(126))?i:~W(126);if(SW(n)>=SW(W(SB(k)))){goto k;}o=W(Q(Ones(d|b))+Q(Ones(e|c)));p=(42-o)*5;q=o&1;r=q^1;t:;s=W(SB(n));l=W(SB(k));if(SW(s)>=SW(l)){goto l;}t=W(SB(n+1));i=W(SB(SW(l)>SW(t)?k-1:t));
n=W(SB(n+2));n=SW(n)<SW(l)?n:l;if(SW(n)>0){goto m;}if(SW(i)<1){goto n;}u=r;v=i;w=44-((i<<1)&254);w=w>44?0:w;x=w-r;y=(x>w?0:x)-o;w=44-(((1-n)&255)<<1);w=w>44?0:w;x=w-q;if(y>=((x>w?0:x)-o)){goto n;}goto o;m:;n=i;u=r;v=i;if(SW(i)>0){goto o;}
n:;v=1-n;i=n;u=q;o:;n=44-((v&255)<<1);n=n>44?0:n;u=n-u;if((((u>n?0:u)-o)*10)<=p){goto p;}i=t;if(SW(s)>SW(~W(0))){goto p;}i=SW(l)<1?k:q;p:;F10(f,a,b,c,d,e,i);switch(W(L1(f))){case 0:goto q;case 1:goto r;case 2:goto k;default:goto q;}q:;
m=L1(f,1);j=i;goto s;r:;k=i-1;s:;i=W(SB(j));n=SW(i)>SW(~W(126))?i:~W(126);if(SW(n)<SW(W(SB(k)))){goto t;}k:;SP=f+64;return ((k&255)<<8)|(m<<16)|(j&255);l:;F14(28);std::abort();}
static void F9(W a,Q b,Q,Q d,Q,W f){Q g=0,h=0,i=0,j=0,k=0,l=0,m=0,n=0,o=0;S4(0,a,52);S4(f,a,48);S8(0,a,32);S8(d,a,8);S8(b,a);g=d>>7;h=g&d;k=((h<<14)&((d<<21)|g))|((d<<2)&(d<<1)&(d<<3))|((h>>7)&((d>>21)|(d<<7)));g=d>>8;h=g&d;
l=k|((h<<16)&((d<<24)|g))|((h>>8)&((d>>24)|(d<<8)));g=d>>9;h=g&d;m=l|((h<<18)&((d<<27)|g))|((h>>9)&((d>>27)|(d<<9)));d=d|b;h=~d&K3;g=m&h;S8(g,a,24);i=b>>7;j=i&b;n=((j<<14)&((b<<21)|i))|((b<<2)&(b<<1)&(b<<3))|((j>>7)&((b>>21)|(b<<7)));
i=b>>8;j=i&b;o=n|((j<<16)&((b<<24)|i))|((j>>8)&((b>>24)|(b<<8)));i=b>>9;j=i&b;S8((o|((j<<18)&((b<<27)|i))|((j>>9)&((b>>27)|(b<<9))))&h,a,16);b=d+K8;d=g&b;S8(((!(d&(d-1))?d:0)|(d==0?b&K3:0))&~(g>>1),a,40);}
static void F10(W a,W b,Q c,Q d,Q e,Q f,W g){W h=0,i=0,j=0,k=0,l=0,m=0,n=0,o=0,p=0,q=0,r=0;Q s=0,t=0,u=0,v=0,w=0;h=SP;i=h;h=(h-1152)&~W(63);SP=h;if(SW(W(SB(g)))>0){goto a;}j=W(Q(Ones((e|c)^(f|d)))&1);g=1-g;goto b;a:;
j=W(Q(Ones((e|c)^(f|d)))&1)^1;b:;k=L4(b,20);if(k<=4095){goto c;}l=k/36;m=l<<3;if(k<m){goto d;}n=L4(b,28);if(n<41){goto e;}o=Leading<W>((n<<3)/322)^31;p=W(64)<<(o&31);q=p>>3;if(n<q){goto d;}r=n-q;q=p>>1;if(r<q){goto d;}n=W(2)<<(o&31);
if((p>>5)!=n){goto f;}o=(r-q)<<3;if(n>o){goto g;}o=L4(b,16);r=L4(b,24);S8(0,h+520);S8(0,h+528);S8(0,h+536);S8(L8(b+40),h+936);S8(L8(b+48),h+944);S8(L8(b+56),h+952);S8(L8(b+64),h+960);S4(n,h,1008);S4(n,h,1000);S4(n,h,992);S8(0,h,512);
S8(L8(b,32),h,928);S4(r,h,988);p=r+p;S4(p,h,996);S4(p+(q<<3),h,1004);p=n-2;S4(p,h,1012);S8(0,h+552);S4(o,h,1016);S4(m,h,1020);S4(o+(m<<3),h,1024);S4(k-m,h,1028);S4(l-24,h,1032);S8(0,h,544);n=44-((g<<1)&254);n=n>44?0:n;k=n-j;n=k>n?0:k;
S8((Q(~n&1)<<40)|((Q(g)&255)<<32)|Q(n),h,1036);S8(0,h,976);S8(((c<<56)|((c&65280)<<40)|(((c&16711680)<<24)|((c&K7)<<8))|(((c>>8)&K7)|((c>>24)&16711680)|(((c>>40)&65280)|(c>>56))))>>8,h,896);
S8(((e<<56)|((e&65280)<<40)|(((e&16711680)<<24)|((e&K7)<<8))|(((e>>8)&K7)|((e>>24)&16711680)|(((e>>40)&65280)|(e>>56))))>>8,h,904);S4(L4(b,72),h,984);g=n-W(Q(Ones(e|c))+Q(Ones(f|d)));n=g>n?0:g;S4(n,h,968);S4(n<16?n:16,h,972);s=L8(b);
t=L8(b,8);if(W(320)==0){goto h;}Fill(h+576,0,320);h:;if(W(512)==0){goto i;}Fill(h,0,512);i:;S8(t,h,920);S8(s,h,912);S1(0,h,1044);F9(h+1096,c,d,e,f,n);e=L8(h,1104)|L8(h,1096);S4(p&W((((e&K22)*K23)+((e>>32)*K24))>>22),h,1148);n=L4(h,1144);
if((n&1)!=0){goto j;}u=F11(h,h+1096);e=u;goto k;j:;if(n==3){goto l;}v=F12(h,h+1096);e=v;goto k;l:;w=F13(h,h+1096);e=w;k:;S8(L8(h,920),b,8);S8(L8(h,912),b);h=L4(h,980);S1(W(e!=0?Trailing<Q>(e):128)>>3,a,1);S1(h!=0?2:W(e==0),a);SP=i;return;
c:;F14(49);std::abort();d:;F15();std::abort();e:;F16();std::abort();f:;F14(67);std::abort();g:;F4(0,n,o);std::abort();}
static Q F11(W a,W b){W c=0,d=0,e=0,i=0,j=0,q=0,s=0,t=0,u=0,v=0,w=0,y=0,z=0,a0=0,b0=0,g0=0;W h0=0,i0=0,j0=0,k0=0,l0=0,x0=0,f1=0,p1=0,s1=0;Q f=0,g=0,h=0,k=0,l=0,m=0,n=0,o=0,p=0,r=0,x=0,c0=0,d0=0,e0=0,f0=0,m0=0;
Q n0=0,o0=0,p0=0,q0=0,r0=0,s0=0,t0=0,u0=0,v0=0,w0=0,y0=0,z0=0,a1=0,b1=0,c1=0,d1=0;Q e1=0,g1=0,h1=0,i1=0,j1=0,k1=0,l1=0,m1=0,n1=0,o1=0,q1=0,r1=0;c=SP;d=c;e=(c-448)&~W(63);SP=e;f=L8(a,912);if(f<L8(a,920)){goto a;}
S8((L4(a,976)!=0?Q(256):1024)+f,a,920);a:;g=L8(b,40);if(L4(a,980)!=0){goto b;}h=f;i=L4(b,48);j=L4(a,972);if(i<j){goto c;}x0=F17(a,b);if(x0!=0){goto d;}h=L8(a,912);c:;S8(h+1,a,912);if(i!=4){goto e;}c=L4(a,1012);k=L8(b);h=L8(b,24);l=L8(b,32);
m=L8(b,8);S4(3,e,48);S8(m,e);l=(l<<1)&g;l=(l==0?g&(0-g):0)|l;S8(l,e,32);S8(h&~l,e,16);h=l|k;S8(h,e,8);m=h|m;S4(c&W((((m&K22)*K23)+((m>>32)*K24))>>22),e,52);n=h>>9;y0=(h<<27)|n;n=n&h;o=h>>8;z0=(h<<24)|o;o=o&h;p=h>>7;a1=(h<<21)|p;p=p&h;
n=~m&((y0&(n<<18))|((z0&(o<<16))|((a1&(p<<14))|((h<<2)&(h<<1)&(h<<3))|(((h>>21)|(h<<7))&(p>>7)))|(((h>>24)|(h<<8))&(o>>8)))|(((h>>27)|(h<<9))&(n>>9)))&K3;S8(n,e,24);m=m+K8;h=n&m;h=((!(h&(h-1))?h:0)|(h==0?m&K3:0))&~(n>>1);S8(h,e,40);
if(h==0){goto e;}b1=F13(a,e);if(b1==0){goto f;}e:;q=0;if(W(329)==0){goto g;}Fill(e,0,329);g:;r=Q(Ones(g));c=W(r);s=c>1?c:1;t=e+64;u=e+256;v=e+192;w=e+128;x=0;y=0;z=0;s:;S4(a,e,392);c=e+392;a0=L4(e,392);S4(b,e,392);b0=L4(e,392);g=L8(b0,40);
if(z==0){goto h;}if(z<8){goto i;}c=z&~W(7);j:;g=(g-1)&g;g=(g-1)&g;g=(g-1)&g;g=(g-1)&g;g=(g-1)&g;g=(g-1)&g;g=(g-1)&g;g=(g-1)&g;c=c-8;if(c!=0){goto j;}i:;if(!(z&7)){goto h;}c=q&7;k:;g=(g-1)&g;c=c-1;if(c!=0){goto k;}h:;c=(z<<3)&56;h=g&(0-g);
S8(h,e|c);k=L8(b0,8);g=L8(b0);m=h|k|g;c0=((((m&K22)*K23)+((m>>32)*K24))>>22)&Q(L4(a0,1012));S8(c0,u+c);g=g|h;l=g>>9;c1=(g<<27)|l;l=l&g;n=g>>8;d1=(g<<24)|n;n=n&g;o=g>>7;e1=(g<<21)|o;o=o&g;
d0=(c1&(l<<18))|((d1&(n<<16))|((e1&(o<<14))|((g<<2)&(g<<1)&(g<<3))|(((g>>21)|(g<<7))&(o>>7)))|(((g>>24)|(g<<8))&(n>>8)))|(((g>>27)|(g<<9))&(l>>9));o=~m&K3;n=d0&o;S8(n,t+c);m=m+K8;l=n&m;l=((!(l&(l-1))?l:0)|(l==0?m&K3:0))&~(n>>1);S8(l,w+c);
if(h==0){goto l;}if(l==0){goto m;}l:;c=0;b0=L4(b0,48);e0=L8(a0,1036);if((b0+4)<W(SW(W(e0>>8))>>24)){goto n;}f0=K25;p=m&K25;l=~Q(0);if(!(e0&K20)){goto o;}l=((n&K26)+K3)&K27;l=(l-(l>>6))&p;e0=l&(0-l);l=(e0+K3)&K27;f0=(l-(l>>6))^K25;
l=e0!=0?~Q(0):0;p=e0^p;o:;f1=h!=0;h=f0&~p&o;h=(o&~(((W(l)&1)!=0?h:n<<1)|(K28-(h&l&d0))))|k;n=(h>>8)&h;g1=(n>>16)&n;n=(h>>7)&h;h1=g1|((n>>14)&n);n=(h>>9)&h;h=(h>>1)&h;c=f1&W((h1|((n>>18)&n)|(l&(h>>2)&h))==0);n:;c=c<<(z&31);if(b0>4){goto p;}
goto q;m:;y=W(1)<<(z&31);k=L8(b);goto r;p:;b0=L4(a0,988)+(W(c0)<<5);g=~g;x=((((L8(b0,8)&g)==m?Q(2):0)|Q((L8(b0)&g)==m)|((L8(b0,16)&g)==m?Q(4):0)|((L8(b0,24)&g)==m?Q(8):0))<<(Q((z<<2)&60)&63))|x;q:;y=c|y;q=q+1;z=z+1;if(z!=s){goto s;}k=L8(b);
if(y!=0){goto r;}g=x&(~Q(0)>>((r*60)&63));n=Q(SB(Q(1-L1(a,1040))));b0=L4(a,996);s=L4(a,988);a0=L4(a,1012);v:;h=(g-1)&g;if(h!=g){goto t;}l=0;goto u;t:;m=h^g;g=h;c=W(Trailing<Q>(m));z=(c<<1)&56;q=a0&L4(u+z);y=c&3;c=b0+(q<<7)+(y<<5);
m=L8(c,16);o=Q(SQ(m)>>56);if(SQ(o)<SQ(n)){goto v;}g=h;c0=L8(c,8);l=L8(e|z);d0=k|l;h=d0^K3;p=(h>>7)&h;e0=L8(c);i1=c0&(p>>14)&p;p=(h>>1)&h;j1=i1|(e0&(p>>2)&p);p=(h>>8)&h;k1=j1|(m&(p>>16)&p);p=L8(c,24);h=(h>>9)&h;
if((k1|(p&(h>>18)&h))!=0){goto v;}S8(o,a,552);g=L8(s+(q<<5)+(y<<3));S8(p&117901063,a,536);S8(m&1061109567,a,528);S8(c0&943208504,a,520);S8(e0&K29,a,512);S8(g&(d0|L8(b,8)),a,544);goto u;r:;S4(i-1,e,440);S8(L8(b,8),e,392);
c=(Trailing<W>(y)&7)<<3;S4(L8(u+c),e,444);S8(L8(w+c),e,432);l=L8(e|c);S8(l,e,424);S8(L8(t+c),e,416);S8(k|l,e,400);S8(L8(b,24)&~l,e,408);F18(a,e+392);u:;if(i<j){goto w;}if(!(l==0)){goto w;}l1=F19(a,b,e);l=l1;w:;if(!(l==0)){goto f;}
if(L1(e,328)!=0){goto x;}b0=0;y:;S4(a,e,392);c=e+392;S4(b,e,392);c=(b0<<3)&56;h=L8(t+c);z=L4(e,392);m=h&~(L8(z,24)<<1);g=L8(e|c);m1=h&~L8(z,16);h=((L8(z)|L8(z,8)|g)+K8)&K3;
S8(g==0?0:(((Q(Ones(m))<<9)-(Q(Ones(L8(w+c)))<<8))+(((!(g&K30)?Q(200):222)+(!(m1&h)?Q(0):24)+(!(m&(h<<1))?Q(0):24))<<5))|L8(c,1048680),v+c);b0=b0+1;if(b0<W(Q(Ones(L8(z,40))))){goto y;}x:;c0=0;s=L4(e,248);v=L4(e,240);c=s>v?s:v;g0=L4(e,232);
h0=L4(e,224);z=g0>h0?g0:h0;c=c>z?c:z;i0=L4(e,216);j0=L4(e,208);z=i0>j0?i0:j0;k0=L4(e,200);l0=L4(e,192);b0=k0>l0?k0:l0;z=z>b0?z:b0;c=c>z?c:z;if(c!=0){goto z;}p=127;f0=0;x=0;r=0;m0=0;goto a0;z:;n0=L8(b,8);g=n0^K3;h=(g>>9)&g;o0=(h>>18)&h;
h=(g>>8)&g;p0=(h>>16)&h;h=(g>>7)&g;q0=(h>>14)&h;g=(g>>1)&g;r0=(g>>2)&g;q=i-1;s0=~n0;t0=k|n0;u0=L8(b,24);p=127;v0=L8(e,320);m0=0;r=0;x=0;f0=0;c0=0;g0:;z=(c<<3)&56;h=L8(t+z);g=L8(w+z);b0=L4(u+z);l=L8(e|z);S1((v0&l)!=0,a,1044);S4(b0,e,444);
S8(g,e,432);S8(l,e,424);S8(h,e,416);S8(k|l,e,400);S8(n0,e,392);S8(u0&~l,e,408);S4(q,e,440);if(q!=3){goto b0;}n1=F13(a,e+392);if(!(n1==0)){goto c0;}goto f;b0:;if(!(g&(g-1))){goto d0;}n=Q(SB(L1(a,1040)));z=(L4(a,1012)&b0)|1;
y=L4(a,988)+(z<<5);w0=l|t0;g=w0+K8;g=((L8(y,8)&s0)==g?Q(2):0)|Q((L8(y)&s0)==g)|((L8(y,16)&s0)==g?Q(4):0)|((L8(y,24)&s0)==g?Q(8):0);b0=L4(a,996)+(z<<7);f0:;h=(g-1)&g;if(h==g){goto e0;}m=h^g;g=h;a0=W(Trailing<Q>(m));z=b0+(a0<<5);m=L8(z,16);
o=Q(SQ(m)>>56);if(SQ(o)<SQ(n)){goto f0;}g=h;h=L8(z,8);d0=L8(z);e0=L8(z,24);if(((h&q0)|(d0&r0)|(m&p0)|(e0&o0))!=0){goto f0;}S8(o,a,552);g=L8(y+(a0<<3));S8(e0&117901063,a,536);S8(m&1061109567,a,528);S8(h&943208504,a,520);S8(d0&K29,a,512);
S8(g&w0,a,544);goto c0;e0:;o1=F12(a,e+392);if(o1==0){goto f;}goto c0;d0:;p1=F20(a,e+392);if(p1==0){goto f;}c0:;g=L8(a,552);p=SQ(g)<SQ(p)?g:p;c0=L8(a,544)|c0;m0=L8(a,536)|m0;r=L8(a,528)|r;x=L8(a,520)|x;f0=L8(a,512)|f0;z=s-c;b0=v-c;
z=z>b0?z:b0;b0=g0-c;a0=h0-c;b0=b0>a0?b0:a0;z=z>b0?z:b0;b0=i0-c;a0=j0-c;b0=b0>a0?b0:a0;a0=k0-c;y=l0-c;a0=a0>y?a0:y;b0=b0>a0?b0:a0;a0=0-c;b0=b0>a0?b0:a0;c=(z>b0?z:b0)+c;if(c!=0){goto g0;}a0:;S8(p,a,552);S8(c0,a,544);S8(m0,a,536);S8(r,a,528);
S8(x,a,520);S8(f0,a,512);l=0;f:;if(l==0){goto h0;}S8(L8(a,544)&~l,a,544);g=l^K3;h=(g>>9)&g;S8(L8(a,536)&(h>>18)&h,a,536);h=(g>>8)&g;S8(L8(a,528)&(h>>16)&h,a,528);h=(g>>7)&g;S8(L8(a,520)&(h>>14)&h,a,520);g=(g>>1)&g;
S8(L8(a,512)&(g>>2)&g,a,512);goto i0;h0:;g=L8(b,8);h=g|k;n=(h+K8)&K3;m=n|h;o=h>>9;p=((m>>9)&h)|(m&o);o=o&h;S8(((p>>18)&o)|(p&(o>>18))|L8(a,536),a,536);o=h>>8;p=((m>>8)&h)|(m&o);o=o&h;S8(((p>>16)&o)|(p&(o>>16))|L8(a,528),a,528);o=h>>7;
p=((m>>7)&h)|(m&o);o=o&h;S8(((p>>14)&o)|(p&(o>>14))|L8(a,520),a,520);o=h>>1;m=((m>>1)&h)|(m&o);h=o&h;S8(((m>>2)&h)|(m&(h>>2))|L8(a,512),a,512);o=L8(b,24);h=n&o;m=(h-1)&h;q1=m==h?n:0;h=m^h;m=m&(0-m);h=g|((m==0?(q1|h)<<1:0)&o)|h|m;m=g>>1;
n=(g&(h>>1))|(h&m);m=m&g;m=((n>>2)&m)|(n&(m>>2));m=(m<<1)|m;n=g>>7;o=(g&(h>>7))|(h&n);n=n&g;n=((o>>14)&n)|(o&(n>>14));n=(n<<7)|n;o=g>>8;p=(g&(h>>8))|(h&o);o=o&g;o=((p>>16)&o)|(p&(o>>16));o=(o<<8)|o;p=g>>9;h=(g&(h>>9))|(h&p);p=p&g;
h=((h>>18)&p)|(h&(p>>18));h=(h<<9)|h;S8((g&((m<<2)|(n<<14)|(o<<16)|(h<<18)|m|n|o|h))|L8(a,544),a,544);i0:;if(i>=j){goto j0;}g=l;goto d;j0:;r1=F21(a,b,l,L8(a,912)-f);g=r1;d:;if(L4(a,980)!=0){goto b;}h=L8(a,512);m=L8(a,520);l=L8(a,528);
n=L8(a,552);o=L8(a,536);p=L8(a,544);k=L8(b,8);c0=L8(b);c=(L4(a,1012)&L4(b,52))|W(g!=0);e=L4(a,1004)+c;s1=e;e=L1(e)+1;S1(e,s1);e=e&3;S8(p|((k|c0)+K8),L4(a,988)+(c<<5)+(e<<3));c=L4(a,996)+(c<<7)+(e<<5);S8(o,c,24);S8(l|(n<<56),c,16);S8(m,c,8);
S8(h,c);b:;SP=d;return g;}
static Q F12(W a,W b){W c=0,d=0,e=0,i=0,j=0,k=0,m=0,n=0,o=0,p=0,q=0,s=0,t=0,u=0,v=0,e0=0;W i0=0,l0=0,m0=0,n0=0,x0=0,k1=0,n1=0;Q f=0,g=0,h=0,l=0,r=0,w=0,x=0,y=0,z=0,a0=0,b0=0,c0=0,d0=0,f0=0,g0=0,h0=0;
Q j0=0,k0=0,o0=0,p0=0,q0=0,r0=0,s0=0,t0=0,u0=0,v0=0,w0=0,y0=0,z0=0,a1=0,b1=0,c1=0;Q d1=0,e1=0,f1=0,g1=0,h1=0,i1=0,j1=0,l1=0,m1=0;c=SP;d=c;e=(c-448)&~W(63);SP=e;f=L8(a,912);if(f<L8(a,920)){goto a;}S8((L4(a,976)!=0?Q(256):1024)+f,a,920);a:;
g=L8(b,40);if(L4(a,980)!=0){goto b;}h=f;i=L4(b,48);j=L4(a,972);if(i<j){goto c;}x0=F17(a,b);if(x0!=0){goto d;}h=L8(a,912);c:;S8(h+1,a,912);k=0;if(W(329)==0){goto e;}Fill(e,0,329);e:;l=Q(Ones(g));c=W(l);m=c>1?c:1;n=e+64;o=e+256;p=e+192;
q=e+128;r=0;s=0;t=0;o:;S4(a,e,392);c=e+392;u=L4(e,392);S4(b,e,392);v=L4(e,392);h=L8(v,40);if(t==0){goto f;}if(t<8){goto g;}c=t&~W(7);h:;h=(h-1)&h;h=(h-1)&h;h=(h-1)&h;h=(h-1)&h;h=(h-1)&h;h=(h-1)&h;h=(h-1)&h;h=(h-1)&h;c=c-8;if(c!=0){goto h;}
g:;if(!(t&7)){goto f;}c=k&7;i:;h=(h-1)&h;c=c-1;if(c!=0){goto i;}f:;c=(t<<3)&56;w=h&(0-h);S8(w,e|c);x=L8(v,8);h=L8(v);y=w|x|h;z=((((y&K22)*K23)+((y>>32)*K24))>>22)&Q(L4(u,1012));S8(z,o+c);h=h|w;g=h>>9;y0=(h<<27)|g;g=g&h;a0=h>>8;
z0=(h<<24)|a0;a0=a0&h;b0=h>>7;a1=(h<<21)|b0;b0=b0&h;c0=(y0&(g<<18))|((z0&(a0<<16))|((a1&(b0<<14))|((h<<2)&(h<<1)&(h<<3))|(((h>>21)|(h<<7))&(b0>>7)))|(((h>>24)|(h<<8))&(a0>>8)))|(((h>>27)|(h<<9))&(g>>9));d0=~y&K3;a0=c0&d0;S8(a0,n+c);y=y+K8;
g=a0&y;g=((!(g&(g-1))?g:0)|(g==0?y&K3:0))&~(a0>>1);S8(g,q+c);c=w==0;if(c!=0){goto j;}if(g==0){goto k;}j:;e0=0;g=L8(u,1036);if((L4(v,48)<<1)<(W(SW(W(g>>8))>>24)*3)){goto l;}f0=K25;w=y&K25;b0=~Q(0);if((g&K20)!=0){goto m;}b0=((a0&K26)+K3)&K27;
b0=(b0-(b0>>6))&w;g0=b0&(0-b0);b0=(g0+K3)&K27;f0=(b0-(b0>>6))^K25;b0=g0!=0?~Q(0):0;w=g0^w;m:;if(c!=0){goto l;}w=f0&~w&d0;f0=w&b0;c0=f0&c0;w=(d0&~(((W(b0)&1)!=0?w:a0<<1)|(K28-c0)))|x;a0=(w>>8)&w;b1=(a0>>16)&a0;a0=(w>>7)&w;
c1=b1|((a0>>14)&a0);a0=(w>>9)&w;w=(w>>1)&w;if((c1|((a0>>18)&a0)|(b0&(w>>2)&w))!=0){goto l;}w=c0>>1;w=((43-g)&K22)-Q(Ones(((K31-(w|K32))|w)&K3));if((W(g)-41)>~W(42)){goto n;}g=f0|h;a0=(g>>8)&g;d1=(a0>>16)&a0;a0=(g>>7)&g;g=(g>>9)&g;
w=((d1|((a0>>14)&a0)|((g>>18)&g))==0?0:b0)|w;n:;e0=W(w>>63);l:;c=L4(u,988)+(W(z)<<5);h=~h;r=((((L8(c,8)&h)==y?Q(2):0)|Q((L8(c)&h)==y)|((L8(c,16)&h)==y?Q(4):0)|((L8(c,24)&h)==y?Q(8):0))<<(Q((t<<2)&60)&63))|r;k=k+1;s=(e0<<(t&31))|s;t=t+1;
if(t!=m){goto o;}if(s!=0){goto p;}h=r&(~Q(0)>>((l*60)&63));v=L4(a,996);s=L4(a,988);u=L4(a,1012);a0=Q(SB(L1(a,1040)));h0=L8(b);s:;y=(h-1)&h;if(y!=h){goto q;}g=0;goto r;q:;w=y^h;h=y;c=W(Trailing<Q>(w));t=(c<<1)&56;k=u&L4(o+t);e0=c&3;
c=v+(k<<7)+(e0<<5);w=L8(c,16);r=Q(SQ(w)>>56);if(SQ(r)<SQ(a0)){goto s;}h=y;z=L8(c,8);g=L8(e|t);d0=h0|g;y=d0^K3;b0=(y>>7)&y;x=L8(c);e1=z&(b0>>14)&b0;b0=(y>>1)&y;f1=e1|(x&(b0>>2)&b0);b0=(y>>8)&y;g1=f1|(w&(b0>>16)&b0);b0=L8(c,24);y=(y>>9)&y;
if((g1|(b0&(y>>18)&y))!=0){goto s;}S8(r,a,552);h=L8(s+(k<<5)+(e0<<3));S8(b0&117901063,a,536);S8(w&1061109567,a,528);S8(z&943208504,a,520);S8(x&K29,a,512);S8(h&(d0|L8(b,8)),a,544);goto r;k:;s=W(1)<<(t&31);p:;S4(i-1,e,440);S8(L8(b,8),e,392);
c=(Trailing<W>(s)&7)<<3;S4(L8(o+c),e,444);S8(L8(q+c),e,432);g=L8(e|c);S8(g,e,424);S8(L8(n+c),e,416);h0=L8(b);S8(g|h0,e,400);S8(L8(b,24)&~g,e,408);F18(a,e+392);r:;i0=i<j;if(i0!=0){goto t;}if(!(g==0)){goto t;}h1=F19(a,b,e);g=h1;t:;
if(g==0){goto u;}j0=~g;goto v;u:;if(L1(e,328)!=0){goto w;}v=0;x:;S4(a,e,392);c=e+392;S4(b,e,392);c=(v<<3)&56;h=L8(e|c);y=L8(n+c);t=L4(e,392);w=y&~(L8(t,24)<<1);g=L8(t,16);i1=y&~g;y=((L8(t)|L8(t,8)|h)+K8)&K3;
S8(h==0?0:((((!(h&K25)?Q(200):208)+(Q(Ones(w))*24)+(!(h&~(g>>1))?Q(0):24)+(!(i1&y)?Q(0):24)+(!(w&(y<<1))?Q(0):24))<<5)-(Q(Ones(L8(q+c)))<<6))|L8(c,1048680),p+c);v=v+1;if(v<W(Q(Ones(L8(t,40))))){goto x;}w:;k0=L8(b,24);l=L8(b,8);e0=L4(e,248);
s=L4(e,240);c=e0>s?e0:s;m=L4(e,232);p=L4(e,224);t=m>p?m:p;c=c>t?c:t;j=L4(e,216);l0=L4(e,208);t=j>l0?j:l0;m0=L4(e,200);n0=L4(e,192);v=m0>n0?m0:n0;t=t>v?t:v;t=c>t?c:t;if(t!=0){goto y;}o0=l|h0;g0=127;p0=0;q0=0;r0=0;s0=0;t0=0;goto z;y:;h=l^K3;
y=(h>>9)&h;d0=(y>>18)&y;y=(h>>8)&h;x=(y>>16)&y;y=(h>>7)&h;c0=(y>>14)&y;h=(h>>1)&h;f0=(h>>2)&h;u0=~l;o0=h0|l;i=i-1;g0=127;v0=L8(e,320);t0=0;s0=0;r0=0;q0=0;p0=0;g0:;c=(t<<3)&56;y=L8(n+c);h=L8(q+c);v=L4(o+c);g=L8(e|c);S1((v0&g)!=0,a,1044);
S4(v,e,444);S4(i,e,440);S8(h,e,432);S8(g,e,424);S8(y,e,416);S8(h0|g,e,400);S8(l,e,392);j0=~g;S8(k0&j0,e,408);if(!(h&(h-1))){goto a0;}a0=Q(SB(Q(1-L1(a,1040))));c=(L4(a,1012)&v)|1;k=L4(a,988)+(c<<5);w0=g|o0;h=w0+K8;
h=((L8(k,8)&u0)==h?Q(2):0)|Q((L8(k)&u0)==h)|((L8(k,16)&u0)==h?Q(4):0)|((L8(k,24)&u0)==h?Q(8):0);v=L4(a,996)+(c<<7);c0:;y=(h-1)&h;if(y==h){goto b0;}w=y^h;h=y;u=W(Trailing<Q>(w));c=v+(u<<5);w=L8(c,16);r=Q(SQ(w)>>56);if(SQ(r)<SQ(a0)){goto c0;}
h=y;y=L8(c,8);b0=L8(c);z=L8(c,24);if(((y&c0)|(b0&f0)|(w&x)|(z&d0))!=0){goto c0;}S8(r,a,552);h=L8(k+(u<<3));S8(z&117901063,a,536);S8(w&1061109567,a,528);S8(y&943208504,a,520);S8(b0&K29,a,512);S8(h&w0,a,544);goto d0;b0:;j1=F11(a,e+392);
if(j1==0){goto e0;}goto d0;a0:;k1=F22(a,e+392);if(k1!=0){goto d0;}e0:;if(g!=0){goto v;}p0=L8(a,544);t0=L8(a,536);s0=L8(a,528);r0=L8(a,520);q0=L8(a,512);goto f0;d0:;h=L8(a,552);g0=SQ(h)<SQ(g0)?h:g0;p0=L8(a,544)|p0;t0=L8(a,536)|t0;
s0=L8(a,528)|s0;r0=L8(a,520)|r0;q0=L8(a,512)|q0;c=e0-t;v=s-t;c=c>v?c:v;v=m-t;u=p-t;v=v>u?v:u;c=c>v?c:v;v=j-t;u=l0-t;v=v>u?v:u;u=m0-t;k=n0-t;u=u>k?u:k;v=v>u?v:u;u=0-t;v=v>u?v:u;t=(c>v?c:v)+t;if(t!=0){goto g0;}z:;S8(g0,a,552);f0:;
w=(o0+K8)&K3;h=w|o0;y=o0>>9;g=((h>>9)&o0)|(h&y);y=y&o0;S8(((g>>18)&y)|(g&(y>>18))|t0,a,536);y=o0>>8;g=((h>>8)&o0)|(h&y);y=y&o0;S8(((g>>16)&y)|(g&(y>>16))|s0,a,528);y=o0>>7;g=((h>>7)&o0)|(h&y);y=y&o0;S8(((g>>14)&y)|(g&(y>>14))|r0,a,520);
y=o0>>1;h=((h>>1)&o0)|(h&y);y=y&o0;S8(((h>>2)&y)|(h&(y>>2))|q0,a,512);g=0;h=w&k0;y=(h-1)&h;l1=y==h?w:0;h=y^h;y=y&(0-y);h=l|((y==0?(l1|h)<<1:0)&k0)|h|y;y=l>>1;w=((h>>1)&l)|(h&y);y=y&l;y=((w>>2)&y)|(w&(y>>2));y=(y<<1)|y;w=l>>7;
a0=((h>>7)&l)|(h&w);w=w&l;w=((a0>>14)&w)|(a0&(w>>14));w=(w<<7)|w;a0=l>>8;r=((h>>8)&l)|(h&a0);a0=a0&l;a0=((r>>16)&a0)|(r&(a0>>16));a0=(a0<<8)|a0;r=l>>9;h=((h>>9)&l)|(h&r);r=r&l;h=((h>>18)&r)|(h&(r>>18));h=(h<<9)|h;
S8((((y<<2)|(w<<14)|(a0<<16)|(h<<18)|y|w|a0|h)&l)|p0,a,544);goto h0;v:;S8(L8(a,544)&j0,a,544);h=g^K3;y=(h>>9)&h;S8(L8(a,536)&(y>>18)&y,a,536);y=(h>>8)&h;S8(L8(a,528)&(y>>16)&y,a,528);y=(h>>7)&h;S8(L8(a,520)&(y>>14)&y,a,520);h=(h>>1)&h;
S8(L8(a,512)&(h>>2)&h,a,512);h0:;if(i0!=0){goto d;}m1=F21(a,b,g,L8(a,912)-f);g=m1;d:;if(L4(a,980)!=0){goto b;}h=L8(a,512);y=L8(a,520);w=L8(a,528);a0=L8(a,552);r=L8(a,536);b0=L8(a,544);z=L8(b,8);d0=L8(b);c=(L4(a,1012)&L4(b,52))|W(g!=0);
e=L4(a,1004)+c;n1=e;e=L1(e)+1;S1(e,n1);e=e&3;S8(b0|((z|d0)+K8),L4(a,988)+(c<<5)+(e<<3));c=L4(a,996)+(c<<7)+(e<<5);S8(r,c,24);S8(w|(a0<<56),c,16);S8(y,c,8);S8(h,c);b:;SP=d;return g;}
static Q F13(W a,W b){W c=0,d=0,e=0,g=0,h=0,i=0,j=0,k=0,l=0,m=0;Q f=0,n=0,o=0,p=0,q=0,r=0,s=0,t=0,u=0,v=0,w=0,x=0,y=0,z=0,a0=0,b0=0;Q c0=0,d0=0,e0=0,f0=0;c=SP;d=c;e=(c-448)&~W(63);SP=e;S8(L8(a,912)+1,a,912);if(W(320)==0){goto a;}
Fill(e,0,320);a:;f=L8(b,40);if(f==0){goto b;}g=W(Q(Ones(f)));h=e+256;i=e+128;j=e+64;k=0;l=0;i:;S4(a,e,392);c=e+392;S4(b,e,392);m=L4(e,392);f=L8(m,40);if(l==0){goto c;}if(l<8){goto d;}c=l&~W(7);e:;f=(f-1)&f;f=(f-1)&f;f=(f-1)&f;f=(f-1)&f;
f=(f-1)&f;f=(f-1)&f;f=(f-1)&f;f=(f-1)&f;c=c-8;if(c!=0){goto e;}d:;if(!(l&7)){goto c;}c=k&7;f:;f=(f-1)&f;c=c-1;if(c!=0){goto f;}c:;c=(l<<3)&56;n=f&(0-f);S8(n,e|c);S8(0,h+c);o=L8(m,8);f=L8(m);p=n|o|f;f=f|n;q=f>>9;x=(f<<27)|q;q=q&f;r=f>>8;
y=(f<<24)|r;r=r&f;s=f>>7;z=(f<<21)|s;s=s&f;q=~p&((x&(q<<18))|((y&(r<<16))|((z&(s<<14))|((f<<2)&(f<<1)&(f<<3))|(((f>>21)|(f<<7))&(s>>7)))|(((f>>24)|(f<<8))&(r>>8)))|(((f>>27)|(f<<9))&(q>>9)))&K3;S8(q,j+c);r=p+K8;p=q&r;
p=((!(p&(p-1))?p:0)|(p==0?r&K3:0))&~(q>>1);S8(p,i+c);if(n==0){goto g;}if(p==0){goto h;}g:;k=k+1;l=l+1;if(l!=g){goto i;}t=L8(b,8);u=L8(b)|t;m=L1(a,1040);c=0;q=0;r=0;s=0;o=0;j:;l=(c<<3)&56;n=L8(e|l);f=L8(i+l);a0=f&(0-f);f=(n<<1)&f;
p=(f==0?a0:0)|f;f=n|u|p;n=((f+K8)&K3)|f;v=f>>9;w=((n>>9)&f)|(n&v);v=v&f;p=p^K3;b0=((w>>18)&v)|(w&(v>>18));v=(p>>9)&p;q=(b0&(v>>18)&v)|q;v=f>>8;w=((n>>8)&f)|(n&v);v=v&f;c0=((w>>16)&v)|(w&(v>>16));v=(p>>8)&p;r=(c0&(v>>16)&v)|r;v=f>>7;
w=((n>>7)&f)|(n&v);v=v&f;d0=((w>>14)&v)|(w&(v>>14));v=(p>>7)&p;s=(d0&(v>>14)&v)|s;v=f>>1;n=((n>>1)&f)|(n&v);f=v&f;e0=((n>>2)&f)|(n&(f>>2));f=(p>>1)&p;o=(e0&(f>>2)&f)|o;c=c+1;if(g!=c){goto j;}goto k;h:;S4(0,e,444);S8(0,e,432);S8(q,e,416);
S8(f,e,400);S8(o,e,392);S4(L4(m,48)-1,e,440);S8(n,e,424);f=~n;S8(L8(m,24)&f,e,408);F18(a,e+392);S8(L8(a,544)&f,a,544);f=n^K3;p=(f>>9)&f;S8(L8(a,536)&(p>>18)&p,a,536);p=(f>>8)&f;S8(L8(a,528)&(p>>16)&p,a,528);p=(f>>7)&f;
S8(L8(a,520)&(p>>14)&p,a,520);f=(f>>1)&f;S8(L8(a,512)&(f>>2)&f,a,512);SP=d;return n;b:;t=L8(b,8);u=t|L8(b);m=L1(a,1040);o=0;s=0;r=0;q=0;k:;S8(Q(SB(Q(1-m))),a,552);p=(u+K8)&K3;f=p|u;n=u>>9;v=((f>>9)&u)|(f&n);n=n&u;
S8(((v>>18)&n)|(v&(n>>18))|q,a,536);n=u>>8;q=((f>>8)&u)|(f&n);n=n&u;S8(((q>>16)&n)|(q&(n>>16))|r,a,528);n=u>>7;q=((f>>7)&u)|(f&n);n=n&u;S8(((q>>14)&n)|(q&(n>>14))|s,a,520);n=u>>1;f=((f>>1)&u)|(f&n);n=n&u;S8((f&(n>>2))|((f>>2)&n)|o,a,512);
q=L8(b,24);f=p&q;n=(f-1)&f;f0=n==f?p:0;f=n^f;n=n&(0-n);f=t|((n==0?(f0|f)<<1:0)&q)|f|n;n=t>>1;p=((f>>1)&t)|(f&n);n=n&t;n=((p>>2)&n)|(p&(n>>2));n=(n<<1)|n;p=t>>7;q=((f>>7)&t)|(f&p);p=p&t;p=((q>>14)&p)|(q&(p>>14));p=(p<<7)|p;q=t>>8;
r=((f>>8)&t)|(f&q);q=q&t;q=((r>>16)&q)|(r&(q>>16));q=(q<<8)|q;r=t>>9;f=((f>>9)&t)|(f&r);r=r&t;f=((f>>18)&r)|(f&(r>>18));f=(f<<9)|f;S8(((n<<2)|(p<<14)|(q<<16)|(f<<18)|n|p|q|f)&t,a,544);SP=d;return 0;}
static void F14(W){F15();std::abort();}
static void F15(){std::abort();}
static void F16(){F15();std::abort();}
static W F17(W a,W b){W c=0,d=0,g=0,h=0;Q e=0,f=0;c=SP-32;SP=c;d=L4(b,48);if(d<21){goto a;}e=L8(b,40);f=(e-1)&e;if(f==e){goto a;}b:;e=(f-1)&f;g=e==f;f=e;if(g==0){goto b;}a:;g=0;if(d<20){goto c;}if(d>=L4(a,968)){goto c;}f=L8(b);S8(f,c,8);
S8(f|L8(b,8),c);S1(1,c,24);g=L1(a,1040);S8(Q(SB(Q((d&1)!=0?g:1-g))),c,16);h=F23(a,c);g=h;c:;SP=c+32;return g;}
static void F18(W a,W b){W c=0;Q d=0,e=0,f=0,g=0,h=0,i=0,j=0,k=0,l=0,m=0,n=0,o=0,p=0,q=0,r=0;c=SP-32;if(L8(b,40)==0){goto a;}d=K25;e=L8(b,8);f=L8(b)|e;g=f+K8;h=g&K25;i=~f&K3;j=L8(b,24);k=L8(a,1036);b=L4(b,48)&1;
if(W((k&K20)>>40)!=W(b==0)){goto b;}l=~Q(0);goto c;b:;l=((j&K33)+K3)&K34;l=(l-(l>>6))&h;m=l&(0-l);l=(m+K3)&K27;d=(l-(l>>6))^K25;l=m!=0?~Q(0):0;h=m^h;c:;h=i&~h&d;n=h&l;d=n&j;o=K28-d;h=(~(o|((W(l)&1)!=0?h:j<<1))&K3)|f;i=(h>>9)&h;i=(i>>18)&i;
m=(h>>8)&h;m=(m>>16)&m;p=(h>>7)&h;p=(p>>14)&p;h=(h>>1)&h;q=(h>>2)&h;if(l==0){goto d;}j=d&~(((o&K3)|d)<<1);goto e;d:;h=(g&K3)|f;l=f>>1;o=((h>>1)&f)|(h&l);l=l&f;q=(o&(l>>2))|(q&K35)|((o>>2)&l);l=f>>9;o=((h>>9)&f)|(h&l);l=l&f;
i=(o&(l>>18))|((o>>18)&l)|i;l=f>>8;o=((h>>8)&f)|(h&l);l=l&f;m=(o&(l>>16))|((o>>16)&l)|m;l=f>>7;h=((h>>7)&f)|(h&l);f=l&f;p=(h&(f>>14))|((h>>14)&f)|p;e:;S8(i,a,536);S8(m,a,528);S8(p,a,520);S8(q,a,512);h=d>>1;
i=Q(Ones(((K31-(h|K32))|h)&K3))>>1;S8(i,a,552);h=j|e;f=e>>1;j=((h>>1)&e)|(h&f);f=f&e;f=((j>>2)&f)|(j&(f>>2));f=(f<<1)|f;j=e>>7;l=((h>>7)&e)|(h&j);j=j&e;j=((l>>14)&j)|(l&(j>>14));j=(j<<7)|j;l=e>>8;d=((h>>8)&e)|(h&l);l=l&e;
l=((d>>16)&l)|(d&(l>>16));l=(l<<8)|l;d=e>>9;h=((h>>9)&e)|(h&d);d=d&e;h=((h>>18)&d)|(h&(d>>18));h=(h<<9)|h;h=(f<<2)|(j<<14)|(l<<16)|(h<<18)|f|j|l|h;S8(h&e,a,544);if(b!=0){goto f;}m=Q(SQ(k<<24)>>56);if(SQ(i)>=SQ(m)){goto f;}S8(0,c,24);
S8(0,c,16);S8(0,c,8);i=n|e;f=(i>>7)&i;f=(f>>14)&f;if(f==0){goto g;}b=c+24;goto h;g:;f=(i>>8)&i;f=(f>>16)&f;if(f==0){goto i;}b=c+16;goto h;i:;j=0;l=0;d=0;f=(i>>9)&i;f=(f>>18)&f;if(f==0){goto j;}b=c+8;h:;S8(f&(0-f),b);j=L8(c,8);l=L8(c,16);
d=L8(c,24);j:;S8(m,a,552);f=(d<<7)|d;l=(l<<8)|l;j=(j<<9)|j;S8(((f<<14)|(l<<16)|(j<<18)|f|l|j|h)&e,a,544);return;a:;c=(L4(b,48)-L4(a,1036))+42;S8(Q((c>43?0:c)>>1),a,552);e=L8(b,8);h=e|L8(b);j=(h+K8)&K3;f=j|h;l=h>>9;d=((f>>9)&h)|(f&l);l=l&h;
S8(((d>>18)&l)|(d&(l>>18)),a,536);l=h>>8;d=((f>>8)&h)|(f&l);l=l&h;S8(((d>>16)&l)|(d&(l>>16)),a,528);l=h>>7;d=((f>>7)&h)|(f&l);l=l&h;S8(((d>>14)&l)|(d&(l>>14)),a,520);l=h>>1;f=((f>>1)&h)|(f&l);h=l&h;S8(((f>>2)&h)|(f&(h>>2)),a,512);
l=L8(b,24);h=j&l;f=(h-1)&h;r=f==h?j:0;h=f^h;f=f&(0-f);h=e|((f==0?(r|h)<<1:0)&l)|h|f;f=e>>1;j=(e&(h>>1))|(h&f);f=f&e;f=((j>>2)&f)|(j&(f>>2));f=(f<<1)|f;j=e>>7;l=(e&(h>>7))|(h&j);j=j&e;j=((l>>14)&j)|(l&(j>>14));j=(j<<7)|j;l=e>>8;
d=(e&(h>>8))|(h&l);l=l&e;l=((d>>16)&l)|(d&(l>>16));l=(l<<8)|l;d=e>>9;h=(e&(h>>9))|(h&d);d=d&e;h=((h>>18)&d)|(h&(d>>18));h=(h<<9)|h;S8(e&((f<<2)|(j<<14)|(l<<16)|(h<<18)|f|j|l|h),a,544);f:;}
static Q F19(W a,W b,W c){W d=0,e=0,g=0,h=0,k=0,l=0,n=0,p=0,q=0,r=0,s=0,t=0,u=0,v=0,w=0,y=0;Q f=0,i=0,j=0,m=0,o=0,x=0;d=SP-64;SP=d;e=L4(b,48);if(e<21){goto a;}f=L8(b,40);if(f==0){goto a;}g=W(Q(Ones(f)));h=c+128;i=L8(b);j=i|L8(b,8);
if(!(e&1)){goto b;}k=0;e:;l=(k&7)<<3;f=L8(h+l);if(!(f&(f-1))){goto c;}f=L8(c+l);S1(0,d,24);S8(i|f,d,8);S8(f|j,d);S8(Q(SB(L1(a,1040))),d,16);v=F23(a,d);if(v!=0){goto d;}c:;k=k+1;if(g!=k){goto e;}goto a;b:;k=0;g:;l=(k&7)<<3;f=L8(h+l);
if(!(f&(f-1))){goto f;}f=L8(c+l);S1(0,d,24);S8(i|f,d,8);S8(f|j,d);S8(Q(SB(Q(1-L1(a,1040)))),d,16);w=F23(a,d);if(w!=0){goto d;}f:;k=k+1;if(g!=k){goto g;}a:;S8(0,d+56);S8(0,d+48);S8(0,d+40);S8(0,d+32);S8(0,d+24);S8(0,d+16);S8(0,d+8);S8(0,d);
if(L1(a,1044)==0){goto h;}S8(L8(b,40),c,320);h:;if(e<10){goto i;}f=L8(b,40);if(f==0){goto j;}m=Q(Ones(f));k=W(m)-1;e=(k<15?k:15)+1;n=c+64;j=L8(b)|L8(b,8);o=~(L8(b,24)<<1);k=0;a=d;k:;h=(k<<3)&56;f=L8(c+h);i=((f|j)+K8)&K3;x=(i<<1)|i;
i=L8(n+h)&o;g=W(f!=0?Trailing<Q>(f):128);h=g>>3;l=6-h;y=l<h?l:h;h=g&7;g=5-h;S4((W(Q(Ones(x&i))+Q(Ones(i)))<<9)+((y+(g<h?g:h))<<6),a);a=a+4;k=k+1;if(e!=k){goto k;}S8(Q(W(SW(L4(d))>>6)+67108864)<<3,c,192);if(m==1){goto j;}p=L4(d,60);
q=L4(d,56);r=L4(d,52);s=L4(d,48);t=L4(d,44);u=L4(d,40);b=L4(d,36);n=L4(d,32);e=L4(d,28);l=L4(d,24);g=L4(d,20);h=L4(d,16);a=L4(d,12);k=L4(d,8);S8((Q(W(SW(L4(d,4))>>6)+67108864)<<3)|1,c,200);if(m==2){goto j;}
S8((Q(W(SW(k)>>6)+67108864)<<3)|2,c,208);if(m==3){goto j;}S8((Q(W(SW(a)>>6)+67108864)<<3)|3,c,216);if(m==4){goto j;}S8((Q(W(SW(h)>>6)+67108864)<<3)|4,c,224);if(m==5){goto j;}S8((Q(W(SW(g)>>6)+67108864)<<3)|5,c,232);if(m==6){goto j;}
S8((Q(W(SW(l)>>6)+67108864)<<3)|6,c,240);if(m==7){goto j;}S8((Q(W(SW(e)>>6)+67108864)<<3)|7,c,248);if(m==8){goto j;}S8((Q(W(SW(n)>>6)+67108864)<<3)+8,c,192);if(m==9){goto j;}S8((Q(W(SW(b)>>6)+67108864)<<3)+9,c,200);if(m==10){goto j;}
S8((Q(W(SW(u)>>6)+67108864)<<3)+10,c,208);if(m==11){goto j;}S8((Q(W(SW(t)>>6)+67108864)<<3)+11,c,216);if(m==12){goto j;}S8((Q(W(SW(s)>>6)+67108864)<<3)+12,c,224);if(m==13){goto j;}S8((Q(W(SW(r)>>6)+67108864)<<3)+13,c,232);if(m==14){goto j;}
S8((Q(W(SW(q)>>6)+67108864)<<3)+14,c,240);if(m==15){goto j;}S8((Q(W(SW(p)>>6)+67108864)<<3)+15,c,248);j:;S1(1,c,328);i:;f=0;d:;SP=d+64;return f;}
static W F20(W a,W b){W c=0,d=0,i=0,m=0,u=0,y=0,z=0,b0=0,j0=0,k0=0;Q e=0,f=0,g=0,h=0,j=0,k=0,l=0,n=0,o=0,p=0,q=0,r=0,s=0,t=0,v=0,w=0;Q x=0,a0=0,c0=0,d0=0,e0=0,f0=0,g0=0,h0=0,i0=0,l0=0,m0=0;c=SP-96;SP=c;d=L4(a,1012);e=L8(b,24);f=L8(b,8);
g=L8(b);h=L8(b,40);b=L4(b,48);i=b-1;S4(i,c,56);S8(h,c,40);j=g|h;S8(j,c,16);S8(f,c,8);k=~h;S8(e&k,c,24);l=f|g;g=h|l;m=d&W((((g&K22)*K23)+((g>>32)*K24))>>22);S4(m,c,60);n=j>>9;d0=(j<<27)|n;n=n&j;o=j>>8;e0=(j<<24)|o;o=o&j;p=j>>7;f0=(j<<21)|p;
p=p&j;q=(d0&(n<<18))|((e0&(o<<16))|((f0&(p<<14))|((j<<2)&(j<<1)&(j<<3))|(((j>>21)|(j<<7))&(p>>7)))|(((j>>24)|(j<<8))&(o>>8)))|(((j>>27)|(j<<9))&(n>>9));r=~g&K3;n=q&r;S8(n,c,32);p=g+K8;g=n&p;s=((!(g&(g-1))?g:0)|(g==0?p&K3:0))&~(n>>1);
S8(s,c,48);S1(0,c,88);S8(j,c,72);t=j|f;S8(t,c,64);o=Q(SB(L1(a,1040)));S8(o,c,80);u=h==0;if(u!=0){goto a;}if(s==0){goto b;}a:;v=L8(a,1036);if((b<<1)<(W(SW(W(v>>8))>>24)*3)){goto c;}w=K25;g=p&K25;if((v&K20)==0){goto d;}p=~Q(0);goto e;d:;
p=((n&K26)+K3)&K27;p=(p-(p>>6))&g;x=p&(0-p);p=(x+K3)&K27;w=(p-(p>>6))^K25;p=x!=0?~Q(0):0;g=x^g;e:;if(u!=0){goto c;}g=w&~g&r;w=g&p;q=w&q;g=(r&~(((W(p)&1)!=0?g:n<<1)|(K28-q)))|f;n=(g>>8)&g;g0=(n>>16)&n;n=(g>>7)&g;h0=g0|((n>>14)&n);n=(g>>9)&g;
g=(g>>1)&g;if((h0|((n>>18)&n)|(p&(g>>2)&g))!=0){goto c;}g=q>>1;g=((43-v)&K22)-Q(Ones(((K31-(g|K32))|g)&K3));if((W(v)-41)>~W(42)){goto f;}n=w|j;r=(n>>8)&n;i0=(r>>16)&r;r=(n>>7)&n;n=(n>>9)&n;g=((i0|((r>>14)&r)|((n>>18)&n))==0?0:p)|g;f:;
if(SQ(g)<0){goto b;}c:;y=W(v>>32);g=j^K3;n=(g>>9)&g;v=(n>>18)&n;n=(g>>8)&g;r=(n>>16)&n;n=(g>>7)&g;q=(n>>14)&n;g=(g>>1)&g;w=(g>>2)&g;z=L4(a,988)+(m<<5);j=~j;a0=t+K8;
j=((L8(z,8)&j)==a0?Q(2):0)|Q((L8(z)&j)==a0)|((L8(z,16)&j)==a0?Q(4):0)|((L8(z,24)&j)==a0?Q(8):0);d=L4(a,996)+(m<<7);h:;g=(j-1)&j;if(g==j){goto g;}n=g^j;j=g;b0=W(Trailing<Q>(n));b=d+(b0<<5);n=L8(b,16);p=Q(SQ(n)>>56);if(SQ(p)<SQ(o)){goto h;}
j=g;g=L8(b,8);x=L8(b);c0=L8(b,24);if(((g&q)|(x&w)|(n&r)|(c0&v))!=0){goto h;}S8(p,a,552);j=L8(z+(b0<<3));S8(c0&117901063,a,536);S8(n&1061109567,a,528);S8(g&943208504,a,520);S8(x&K29,a,512);S8(j&t,a,544);goto i;g:;if(i<20){goto j;}
j0=F23(a,c+64);if(j0!=0){goto i;}y=L1(a,1040);j:;if(!(s&(s-1))){goto k;}o=Q(SB(Q(1-y)));j=f^K3;g=(j>>9)&j;v=(g>>18)&g;g=(j>>8)&j;r=(g>>16)&g;g=(j>>7)&j;q=(g>>14)&g;j=(j>>1)&j;w=(j>>2)&j;b=(L4(a,1012)&m)|1;z=L4(a,988)+(b<<5);j=~f;
j=((L8(z,8)&j)==a0?Q(2):0)|Q((L8(z)&j)==a0)|((L8(z,16)&j)==a0?Q(4):0)|((L8(z,24)&j)==a0?Q(8):0);d=L4(a,996)+(b<<7);m:;g=(j-1)&j;if(g==j){goto l;}n=g^j;j=g;b0=W(Trailing<Q>(n));b=d+(b0<<5);n=L8(b,16);p=Q(SQ(n)>>56);if(SQ(p)<SQ(o)){goto m;}
j=g;g=L8(b,8);x=L8(b);c0=L8(b,24);if(((g&q)|(x&w)|(n&r)|(c0&v))!=0){goto m;}S8(p,a,552);j=L8(z+(b0<<3));S8(c0&117901063,a,536);S8(n&1061109567,a,528);S8(g&943208504,a,520);S8(x&K29,a,512);S8(j&t,a,544);goto n;k:;k0=F22(a,c+8);
if(k0==0){goto i;}goto n;l:;l0=F11(a,c+8);if(l0==0){goto i;}goto n;b:;F18(a,c+8);goto o;n:;b=0;goto p;i:;if(u==0){goto o;}b=1;p:;n=(l+K8)&K3;j=n|l;g=l>>9;o=((j>>9)&l)|(j&g);g=g&l;S8(((o>>18)&g)|(o&(g>>18))|L8(a,536),a,536);g=l>>8;
o=((j>>8)&l)|(j&g);g=g&l;S8(((o>>16)&g)|(o&(g>>16))|L8(a,528),a,528);g=l>>7;o=((j>>7)&l)|(j&g);g=g&l;S8(((o>>14)&g)|(o&(g>>14))|L8(a,520),a,520);g=l>>1;j=((j>>1)&l)|(j&g);g=g&l;S8(((j>>2)&g)|(j&(g>>2))|L8(a,512),a,512);j=e&n;g=(j-1)&j;
m0=g==j?n:0;j=g^j;g=g&(0-g);j=f|((g==0?(m0|j)<<1:0)&e)|j|g;g=f>>1;n=((j>>1)&f)|(j&g);g=g&f;g=((n>>2)&g)|(n&(g>>2));g=(g<<1)|g;n=f>>7;o=((j>>7)&f)|(j&n);n=n&f;n=((o>>14)&n)|(o&(n>>14));n=(n<<7)|n;o=f>>8;p=((j>>8)&f)|(j&o);o=o&f;
o=((p>>16)&o)|(p&(o>>16));o=(o<<8)|o;p=f>>9;j=((j>>9)&f)|(j&p);p=p&f;j=((j>>18)&p)|(j&(p>>18));j=(j<<9)|j;S8((((g<<2)|(n<<14)|(o<<16)|(j<<18)|g|n|o|j)&f)|L8(a,544),a,544);goto q;o:;S8(L8(a,544)&k,a,544);j=h^K3;g=(j>>9)&j;
S8(L8(a,536)&(g>>18)&g,a,536);g=(j>>8)&j;S8(L8(a,528)&(g>>16)&g,a,528);g=(j>>7)&j;S8(L8(a,520)&(g>>14)&g,a,520);j=(j>>1)&j;S8(L8(a,512)&(j>>2)&j,a,512);b=1;q:;SP=c+96;return b;}
static Q F21(W a,W b,Q c,Q d){W e=0,f=0,l=0,n=0,o=0,p=0,q=0;Q g=0,h=0,i=0,j=0,k=0,m=0,r=0,s=0,t=0,u=0,v=0,w=0,x=0,y=0;if(L4(a,980)!=0){goto a;}if(d<8){goto a;}e=L4(b,48);if(e<20){goto a;}f=c!=0;g=L8(b,8);h=L8(b);i=g|h;j=i*K9;
k=Q(L4(a,1032));l=(W(((((j&K22)*k)>>32)+((j>>32)*k))>>32)+W(c!=0))<<3;m=~Q(0);k=~i;j=i+K8;n=L4(a,1016);o=L4(a,1020);p=0;f:;if(p>11){goto b;}b=(p<<4)+l;if(o<b){goto c;}q=o-b;if(q<=7){goto d;}r=Q(b);b=n+(b<<3);s=L8(b,56);t=r|((s<<32)&K36)|6;
u=r|((s<<36)&K36)|5;v=r|((s<<40)&K36)|4;w=r|((s<<44)&K36)|3;x=r|((s<<48)&K36)|2;y=r|((s<<52)&K36)|1;r=((s<<56)&K36)|r;r=r<m?r:m;r=y<r?y:r;r=x<r?x:r;r=w<r?w:r;r=v<r?v:r;r=u<r?u:r;m=t<r?t:r;if(m>K37){goto e;}goto b;c:;F4(b,o,o);std::abort();
d:;F4(0,8,q);std::abort();e:;p=p+W(p<12);
if(Ones(((((L8(b,40)&k)==j?W(2):0)|W((L8(b,32)&k)==j)|((L8(b,48)&k)==j?W(4):0)|((L8(b,56)&k)==j?W(8):0))<<4)|(((L8(b,8)&k)==j?W(2):0)|W((L8(b)&k)==j)|((L8(b,16)&k)==j?W(4):0)|((L8(b,24)&k)==j?W(8):0)))>2){goto f;}b:;l=W(m>>3);b=l<<3;
if(o<b){goto g;}p=o-b;if(p<=7){goto h;}b=n+(b<<3);k=L8(b,56);r=k&~Q(268435456);p=k==r;S8(p!=0?k|268435456:k,b,56);if(p==0){goto i;}k=L8(a,536);s=L8(a,528);t=L8(a,520);u=L8(a,512);v=L8(a,552);o=W(m)&7;S8(L8(a,544)|j,b+(o<<3));p=L4(a,1028);
l=(l*7)+o;n=l<<2;if(p<n){goto j;}p=p-n;if(p<4){goto k;}p=L4(a,1024)+(l<<5);S8(k,p,24);S8(s|(v<<56),p,16);S8(t,p,8);S8(u,p);j=Q(o<<2);p=32-(W(Leading<Q>(d))>>1);S8(((r+536870912)&~(Q(15)<<(j&63)))|(Q(p<15?p:15)<<(j&63)),b,56);i:;
b=(L4(a,968)-e)&1;if(((L8(a,904)&~(b!=0?h:g))|(L8(a,896)&~(b!=0?g:h)))!=0){goto a;}F24(a,i,f,a+512,d);a:;return c;g:;F4(b,o,o);std::abort();h:;F4(0,8,p);std::abort();j:;F4(n,p,p);std::abort();k:;F4(0,4,p);std::abort();}
static W F22(W a,W b){W c=0,d=0,i=0,m=0,u=0,y=0,z=0,b0=0,i0=0,k0=0;Q e=0,f=0,g=0,h=0,j=0,k=0,l=0,n=0,o=0,p=0,q=0,r=0,s=0,t=0,v=0,w=0;Q x=0,a0=0,c0=0,d0=0,e0=0,f0=0,g0=0,h0=0,j0=0,l0=0,m0=0;c=SP-96;SP=c;d=L4(a,1012);e=L8(b,24);f=L8(b,8);
g=L8(b);h=L8(b,40);b=L4(b,48);i=b-1;S4(i,c,56);S8(h,c,40);j=g|h;S8(j,c,16);S8(f,c,8);k=~h;S8(e&k,c,24);l=f|g;g=h|l;m=d&W((((g&K22)*K23)+((g>>32)*K24))>>22);S4(m,c,60);n=j>>9;d0=(j<<27)|n;n=n&j;o=j>>8;e0=(j<<24)|o;o=o&j;p=j>>7;f0=(j<<21)|p;
p=p&j;q=(d0&(n<<18))|((e0&(o<<16))|((f0&(p<<14))|((j<<2)&(j<<1)&(j<<3))|(((j>>21)|(j<<7))&(p>>7)))|(((j>>24)|(j<<8))&(o>>8)))|(((j>>27)|(j<<9))&(n>>9));r=~g&K3;n=q&r;S8(n,c,32);p=g+K8;g=n&p;s=((!(g&(g-1))?g:0)|(g==0?p&K3:0))&~(n>>1);
S8(s,c,48);S1(0,c,88);S8(j,c,72);t=j|f;S8(t,c,64);o=Q(SB(Q(1-L1(a,1040))));S8(o,c,80);u=h==0;if(u!=0){goto a;}if(s==0){goto b;}a:;v=L8(a,1036);if((b+4)<W(SW(W(v>>8))>>24)){goto c;}w=K25;g=p&K25;if(!(!(v&K20))){goto d;}p=~Q(0);goto e;d:;
p=((n&K26)+K3)&K27;p=(p-(p>>6))&g;x=p&(0-p);p=(x+K3)&K27;w=(p-(p>>6))^K25;p=x!=0?~Q(0):0;g=x^g;e:;if(u!=0){goto c;}g=w&~g&r;g=(r&~(((W(p)&1)!=0?g:n<<1)|(K28-(g&p&q))))|f;n=(g>>8)&g;g0=(n>>16)&n;n=(g>>7)&g;h0=g0|((n>>14)&n);n=(g>>9)&g;
g=(g>>1)&g;if((h0|((n>>18)&n)|(p&(g>>2)&g))==0){goto b;}c:;y=W(v>>32);g=j^K3;n=(g>>9)&g;r=(n>>18)&n;n=(g>>8)&g;q=(n>>16)&n;n=(g>>7)&g;v=(n>>14)&n;g=(g>>1)&g;w=(g>>2)&g;z=L4(a,988)+(m<<5);j=~j;a0=t+K8;
j=((L8(z,8)&j)==a0?Q(2):0)|Q((L8(z)&j)==a0)|((L8(z,16)&j)==a0?Q(4):0)|((L8(z,24)&j)==a0?Q(8):0);d=L4(a,996)+(m<<7);g:;g=(j-1)&j;if(g==j){goto f;}n=g^j;j=g;b0=W(Trailing<Q>(n));b=d+(b0<<5);n=L8(b,16);p=Q(SQ(n)>>56);if(SQ(p)<SQ(o)){goto g;}
j=g;g=L8(b,8);x=L8(b);c0=L8(b,24);if(((g&v)|(x&w)|(n&q)|(c0&r))!=0){goto g;}S8(p,a,552);j=L8(z+(b0<<3));S8(c0&117901063,a,536);S8(n&1061109567,a,528);S8(g&943208504,a,520);S8(x&K29,a,512);S8(j&t,a,544);goto h;f:;if(i<20){goto i;}
i0=F23(a,c+64);if(i0!=0){goto h;}y=L1(a,1040);goto j;i:;if(i!=3){goto j;}j0=F13(a,c+8);if(j0==0){goto h;}goto k;b:;F18(a,c+8);goto l;j:;if(!(s&(s-1))){goto m;}o=Q(SB(Q(y)));j=f^K3;g=(j>>9)&j;r=(g>>18)&g;g=(j>>8)&j;q=(g>>16)&g;g=(j>>7)&j;
v=(g>>14)&g;j=(j>>1)&j;w=(j>>2)&j;b=(L4(a,1012)&m)|1;m=L4(a,988)+(b<<5);j=~f;j=((L8(m,8)&j)==a0?Q(2):0)|Q((L8(m)&j)==a0)|((L8(m,16)&j)==a0?Q(4):0)|((L8(m,24)&j)==a0?Q(8):0);d=L4(a,996)+(b<<7);o:;g=(j-1)&j;if(g==j){goto n;}n=g^j;j=g;
b0=W(Trailing<Q>(n));b=d+(b0<<5);n=L8(b,16);p=Q(SQ(n)>>56);if(SQ(p)<SQ(o)){goto o;}j=g;g=L8(b,8);x=L8(b);c0=L8(b,24);if(((g&v)|(x&w)|(n&q)|(c0&r))!=0){goto o;}S8(p,a,552);j=L8(m+(b0<<3));S8(c0&117901063,a,536);S8(n&1061109567,a,528);
S8(g&943208504,a,520);S8(x&K29,a,512);S8(j&t,a,544);goto k;m:;k0=F20(a,c+8);if(k0==0){goto h;}goto k;n:;l0=F12(a,c+8);if(l0==0){goto h;}k:;b=0;goto p;h:;if(u==0){goto l;}b=1;p:;n=(l+K8)&K3;j=n|l;g=l>>9;o=((j>>9)&l)|(j&g);g=g&l;
S8(((o>>18)&g)|(o&(g>>18))|L8(a,536),a,536);g=l>>8;o=((j>>8)&l)|(j&g);g=g&l;S8(((o>>16)&g)|(o&(g>>16))|L8(a,528),a,528);g=l>>7;o=((j>>7)&l)|(j&g);g=g&l;S8(((o>>14)&g)|(o&(g>>14))|L8(a,520),a,520);g=l>>1;j=((j>>1)&l)|(j&g);g=g&l;
S8(((j>>2)&g)|(j&(g>>2))|L8(a,512),a,512);j=e&n;g=(j-1)&j;m0=g==j?n:0;j=g^j;g=g&(0-g);j=f|((g==0?(m0|j)<<1:0)&e)|j|g;g=f>>1;n=((j>>1)&f)|(j&g);g=g&f;g=((n>>2)&g)|(n&(g>>2));g=(g<<1)|g;n=f>>7;o=((j>>7)&f)|(j&n);n=n&f;
n=((o>>14)&n)|(o&(n>>14));n=(n<<7)|n;o=f>>8;h=((j>>8)&f)|(j&o);o=o&f;o=((h>>16)&o)|(h&(o>>16));o=(o<<8)|o;h=f>>9;j=((j>>9)&f)|(j&h);h=h&f;j=((j>>18)&h)|(j&(h>>18));j=(j<<9)|j;S8((((g<<2)|(n<<14)|(o<<16)|(j<<18)|g|n|o|j)&f)|L8(a,544),a,544);
goto q;l:;S8(L8(a,544)&k,a,544);j=h^K3;g=(j>>9)&j;S8(L8(a,536)&(g>>18)&g,a,536);g=(j>>8)&j;S8(L8(a,528)&(g>>16)&g,a,528);g=(j>>7)&j;S8(L8(a,520)&(g>>14)&g,a,520);j=(j>>1)&j;S8(L8(a,512)&(j>>2)&j,a,512);b=1;q:;SP=c+96;return b;}
static W F23(W a,W b){W k=0,o=0,p=0,q=0,r=0,s=0,t=0,u=0,d0=0,f0=0;Q c=0,d=0,e=0,f=0,g=0,h=0,i=0,j=0,l=0,m=0,n=0,v=0,w=0,x=0,y=0,z=0;Q a0=0,b0=0,c0=0,e0=0,g0=0,h0=0,i0=0,j0=0;c=L8(b,8);d=c^K3;e=(d>>9)&d;f=(e>>18)&e;e=(d>>8)&d;g=(e>>16)&e;
e=(d>>7)&d;h=(e>>14)&e;d=(d>>1)&d;i=(d>>2)&d;j=L8(b);d=j*K9;e=Q(L4(a,1032));k=W(((((d&K22)*e)>>32)+((d>>32)*e))>>32)+L1(b,24);l=~j;m=~c;c=j+K8;n=L8(b,16);o=0;p=0;m:;if(p==12){goto a;}q=L4(a,1020);r=k+(p<<1);b=r<<3;if(q<b){goto b;}s=q-b;
if(s<=7){goto c;}t=L4(a,1016);s=b<<3;u=t+s;v=L8(u,56);w=L8(u,40);x=L8(u,32);y=L8(u,48);z=L8(u,8);a0=L8(u);b0=L8(u,16);c0=L8(u,24);
d=((((w&m)==c?Q(2):0)|Q((x&m)==c)|((y&m)==c?Q(4):0))<<4)|(((z&m)==c?Q(2):0)|Q((a0&m)==c)|((b0&m)==c?Q(4):0)|((c0&m)==c?Q(8):0));e=(d-1)&d;if(e==d){goto d;}d0=r*7;l:;e0=d;d=e;if(q<b){goto b;}q=q-b;if(q<=7){goto e;}q=L4(a,1020);
if(q<b){goto f;}q=q-b;if(q<=7){goto g;}q=L4(a,1028);f0=W(Trailing<Q>(d^e0));u=(d0+f0)<<2;if(q<u){goto h;}q=q-u;if(q<=3){goto i;}q=L4(a,1020);if(q<b){goto b;}r=q-b;if(r<=7){goto j;}r=t+s;t=L4(a,1016);
if(L8(t+s,56)!=(L8(r,56)&~Q(268435456))){goto k;}e0=L8(L4(a,1016)+s+(f0<<3));if((e0&m)!=c){goto k;}u=L4(a,1024)+(u<<3);e=L8(u,16);g0=Q(SQ(e)>>56);if(SQ(g0)<SQ(n)){goto k;}h0=L8(u,8);i0=L8(u);j0=L8(u,24);
if(((h0&h)|(i0&i)|(e&g)|(j0&f))!=0){goto k;}S8(g0,a,552);S8(e0&j,a,544);S8(j0&117901063,a,536);S8(e&1061109567,a,528);S8(h0&943208504,a,520);S8(i0&K29,a,512);o=1;goto a;e:;F4(0,8,q);std::abort();f:;F4(b,q,q);std::abort();g:;F4(0,8,q);
std::abort();h:;F4(u,q,q);std::abort();i:;F4(0,4,q);std::abort();j:;F4(0,8,r);std::abort();k:;e=(d-1)&d;if(e!=d){goto l;}d:;p=p+1;
if(Ones(((((w&l)==c?W(2):0)|W((x&l)==c)|((y&l)==c?W(4):0)|((v&l)==c?W(8):0))<<4)|(((z&l)==c?W(2):0)|W((a0&l)==c)|((b0&l)==c?W(4):0)|((c0&l)==c?W(8):0)))>2){goto m;}a:;return o;b:;F4(b,q,q);std::abort();c:;F4(0,8,s);std::abort();}
static void F24(W a,Q b,W c,W d,Q e){W h=0,o=0,p=0,r=0;Q f=0,g=0,i=0,j=0,k=0,l=0,m=0,n=0,q=0,s=0,t=0,u=0,v=0,w=0,x=0,y=0;f=((b<<56)|((b&65280)<<40)|(((b&16711680)<<24)|((b&K7)<<8))|(((b>>8)&K7)|((b>>24)&16711680)|((b>>40)&65280)))>>8;
b=f*K9;g=Q(L4(a,1032));h=(W(((((b&K22)*g)>>32)+((b>>32)*g))>>32)+(c&255))<<3;b=L8(d,16);i=((b<<56)|((b&65280)<<40)|(((b&16711680)<<24)|((b&K7)<<8)))>>32;b=L8(d,8);j=((b<<56)|((b&65280)<<40)|(((b&16711680)<<24)|((b&K38)<<8)))>>35;k=~Q(0);
g=~f;b=f+K8;f=L8(d,32);l=((f<<56)|((f&65280)<<40)|(((f&16711680)<<24)|((f&K7)<<8))|(((f>>8)&K7)|((f>>24)&16711680)|((f>>40)&65280)))>>8;f=L8(d,24);m=((f<<56)|((f&65280)<<40)|(((f&16711680)<<24)|((f&K7)<<8))|((f>>8)&K39))>>29;f=L8(d);
n=((f<<56)|((f&65280)<<40)|(((f&16711680)<<24)|((f&K7)<<8))|(((f>>8)&K7)|((f>>24)&16711680)|((f>>40)&65280)))>>8;o=L4(a,1016);p=L4(a,1020);q=L8(d,40);c=0;e:;if(c>11){goto a;}d=(c<<4)+h;if(p<d){goto b;}r=p-d;if(r<=7){goto c;}f=Q(d);
d=o+(d<<3);s=L8(d,56);t=f|((s<<32)&K36)|6;u=f|((s<<36)&K36)|5;v=f|((s<<40)&K36)|4;w=f|((s<<44)&K36)|3;x=f|((s<<48)&K36)|2;y=f|((s<<52)&K36)|1;f=((s<<56)&K36)|f;f=f<k?f:k;f=y<f?y:f;f=x<f?x:f;f=w<f?w:f;f=v<f?v:f;f=u<f?u:f;k=t<f?t:f;
if(k>K37){goto d;}goto a;b:;F4(d,p,p);std::abort();c:;F4(0,8,r);std::abort();d:;c=c+W(c<12);
if(Ones(((((L8(d,40)&g)==b?W(2):0)|W((L8(d,32)&g)==b)|((L8(d,48)&g)==b?W(4):0)|((L8(d,56)&g)==b?W(8):0))<<4)|(((L8(d,8)&g)==b?W(2):0)|W((L8(d)&g)==b)|((L8(d,16)&g)==b?W(4):0)|((L8(d,24)&g)==b?W(8):0)))>2){goto e;}a:;h=W(k>>3);d=h<<3;
if(p<d){goto f;}c=p-d;if(c<=7){goto g;}d=o+(d<<3);g=L8(d,56);f=g&~Q(268435456);c=g==f;S8(c!=0?g|268435456:g,d,56);if(c==0){goto h;}p=W(k)&7;S8(l|b,d+(p<<3));c=L4(a,1028);h=(h*7)+p;o=h<<2;if(c<o){goto i;}c=c-o;if(c<4){goto j;}
c=L4(a,1024)+(h<<5);S8(j,c,24);S8((q<<56)|i,c,16);S8(m,c,8);S8(n,c);b=Q(p<<2);c=32-(W(Leading<Q>(e))>>1);S8(((f+536870912)&~(Q(15)<<(b&63)))|(Q(c<15?c:15)<<(b&63)),d,56);h:;return;f:;F4(d,p,p);std::abort();g:;F4(0,8,c);std::abort();i:;
F4(o,c,c);std::abort();j:;F4(0,4,c);std::abort();}
static void F25(W a,Q b,Q c,Q d,Q e){Q f=0,g=0,h=0,i=0,j=0,k=0;f=d&K22;g=b&K22;h=f*g;i=d>>32;g=i*g;j=b>>32;f=g+(f*j);k=h+(f<<32);S8(k,a);S8((i*j)+((Q(f<g)<<32)|(f>>32))+Q(k<h)+((e*b)+(d*c)),a,8);}

// Each five letters are four bytes, in base 85 with the highest digit first.
static const char Letters[] = "!#$%&'()*+,-./0123456789:;<=>ABCDEFGHIJKLMNOPQRSTUVWXYZ[]^_`bcdfghjklmnpqrstvwxyz{|}~";
static const char* const DataText[] = {
"!|0N(!!ZW1!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!$T}A;!!!!!!!!!!!!!!!!!!!!!!!!!|9Z.!|9Z.!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!#!!!!!!!!!$!!!!!!!!!%!!!!!!!!!&!!!!!!!!!'!!!!!!!!!(!!!!!!!!!)!!!!!!!!!*!!!!!!!!!+!!!!!!!!!,!!!!!",
"!!!!-!!!!!!!!!.!!!!!!!!!/!!!!!!!!!0!!!!!!!!!1!!!!!",
};
static const char* const BookText[] = {
")J=v99}M6B3,$$,HF[M7f=;dyffX3~1U|p!-^*q}hBdt*`VQk6>vRd0k1xLL(!fT>N++)x9EJPf{YD1-.WLGfH;>*V{hvZC5#g-U-A[2jP93JWG5)d/3~Ff*#z|-E#GngD{^4f--Hn2$Xgs,}cXP4!,.w#{f=209s8|Bp{>^r6%02hT7~%hV$:8)L:HY2,*7=qBF!#=4l7(;[&2p=|Xb{n[*jL[407BpX0E[/r!Bg+7Q!j#.",
"Dgy!yB2cbUOFC+9!y_9$Jl-hg=|c-sBfnzvmG:}^Nm4>XN}p+LXZAsIy_zm|I0!#W&GO#8n/MC,R#c`9<*hj;+<EH$|'66J6FZKBp,ykCQfHt=I%~pDqS;YYJ&j}wW(xUP`/{7,ExKfF`4WMUl[]c::Z3Ej$t!O;7=gw%rAj.J+]fEZ^'p1.m=<B9+UCCL#k)'P%O0*YyWP0RtK>/`zFY`kF6Q$Ys(Cl/#;.b8&19|KHI_gU",
"GB`+_h`#hLP9OZCbrNRmS6CWb`11pU)V(5T%^s9j9n9XP+0${)=Iz8$fwz]^{^zU_r]Rt&'s)SC$y'vNd4$(*=0hCzl9]++FgR3ypkw:Cr3#)yy'sP&(.^IJgt>A_L3$}f*Cg*>'Jm7OYV##M=#tNV0Xh42TyQ|NkgLq+>R74tVy:g*rHF.Hbb89%LIGbB-/Ipn!:kjL%ZgXbQPX_HTBQ3`QkF1-#^dq_3MS5-wr;NlK$l6&",
"FA.CMZ;U~vwUZx9+|&O,6;AlGT[KU44Cctk.X'|tp}gH)g+>0%64t#[m#,Q'w=mB~nRH(4nZhbW*[`z^,d0t%P6&[>:n_c!k$X]n)SUsxHL*51qwNK6%7`z9!SzD+WIjgJ#Cl~0*CM9U#Yp/XnMb/_$r4%EK&C=^XbZCP+$bNp/p5.nz~5%0MY6BhF^_}x8(q(psDL,3ThP0#H_J'#Z[$&qN_2]IJ|CY##b,]S32106k7.rv",
"v*V1C:gIY+hBzRn_MQYSA=t=wFMn2y#Wf}|%TN:W&LO>S7N!y4l(ETzwSz%FW;<A4W;B{%z3:h)K456t9V.2f-wx2=W=LB'C1w5wplW/;]^X`n_6>xD!qTKz=g~,}.f8mD0M'CCnR9O`I3PAc+NOID#!:{=cc2=I&8AgM2t!Ct`sl.]R:zk5]A2*p#`IDt/Q_^-LX!MO,CT0U5s,8mEjPb2=UxfS7#X&7JfA%}1)-vHl42W8",
"Bw6390y}5$|4:O/S0__UH)A6$Z'f+1d6&RL,69VVwrzJ(%8OY0P8bO*5lD}_!13yd*969`WwXA[2GV0{$Q6Z4&37W>)(r/$n'^x]5DAfcq89,jZ'DnA#7EYX-TvD!`Sdb7T{/)/!,NKbAhp(l;ZOAJ%bOj47TQ[c3,d_cV7X+`O#[P#HMmKc+bmlcbnlRH/-RCCHHt5&,_WSz-,2lSG!g^#3wnE$%z'xYTtQzyYM#tgSQ/v|",
"_x|`wNO#IOQ>&9E,37bNG~.k5DvN+4`&v!67(kI8W+%(!!At3qjYw)+!^FRM^z1SCpZYfgj|V9/W6(:_zd7Z+!LLBO_#0$'G/;0b/r0)I(Js.~NWY]^,$PPk%2Gv<'k'(%9J9$xz~Dpc/3=/#JAmmFdzBL9Wmct3b;v!jyh>Y8E+wUsFn!|O!|EClL#g:]O{DNh+Z{+hEHlSMGXt0P0p:XjSH6.JgM5D:{sIX>NQ{-%`z]xX",
"L_w_fsdN7J0V~`wP-~!,yt)=n0.MJTAA5./Hk:I1(fwK;(w%t!Z]'}I%>E`J&XIP<hD^n0O.tL=`B=cGI+BSG2t,)szqX|IDL;[w[ZV0_%=`[#%|'m<cZ{+5d~tD!lKC&VC[y#B4^TjVTr52`#]Xg%#!r<qCmldL<&&!jK63Aqx{n%MwT,ltQSB4I9GZP<sH6>^&;z0$v172Jsymvpd~2kG%+!*}IQ$K&4k(7~,s[,^LY.k8",
"A2b#cf:N=`QIDqPY~<z2rCK!&X}G-ggE,0}{DC+,^Zx-8z{LhWSh$5NG!-`tT1_R$kZ&>(X;w+T&4-P=sM`Yd{5D1Igz`%F'A:j&/4bbZ&yxf0&HM^>!d+xEVU%M/J<dN<x=FXjSb{C&Lb.s41JMVVP>jT'vw]3N'KIYD$!>5cCjG]}__xEzwGl=cfjwF7*rVEq_]HCw3``2p$E-$UpWOMO{YB=8-k32NFhOYIV])y0;EHg!",
"Wqc!;>6GEfLZT>RCk7<*qZ<p<-*{B8hGwm!q)|C$H2`<3m/.h-fQSC^)IHc*!d1,=&>s0v))AgCt`}>F=8_{[,).<dM,*FLP)sWhL#'ynlzE4Z>U9yt5N]7w&6~TS|)HI4w/tM[1IFbX+HjvKB`Q/$]T/%.fLzWN#=$p#5^HZ__{TTv!mccf2-W&>AB6wJ7Ufx]nwqVDks<z,{VkzZDQklN:+0qP_P'w*C2FE^L~54bN98NV",
".fBLR$9/4vP2n'cM3E*WA6}&H>`K(w<VH#{(^|my7}7^m8E,R;H)z`qQY0|:/h]Ly#jRqx/U#F{8S9Ym-AE8x,8!%*'0m;6cvB%B#:^m#>`ZTx`ykf|jjG%SmAYK3FEh&SWgb0X40E+3RRIUWq&3vI[!`:Q%~nGLgkNC6zFU]HAVBR84*:t:Dv]yVFY8ErzlYWj#_1`nK=f.S=$ld6Lm$7S6){]TCV%+;+*7y~QmHm7B7,E]",
"wnl{_%SztBg/Z(N5CzqR<}{+8V^=VLZ1&9N#,j`^{V/shT3*vYk.[kpjhmfH2:gvFR&V68C<L7I(g*BgT#L&F`BG%AtI0nK<QGSW*8EVWJFx81%_<h4(PxhsFS;qSyGmdpkE7p}jd3Y>7nKV9<BR{E'L!4md2#{7>|fV#)*23`$(bJ4PRcXz2N/z!Qn(87)NOVq=lDxwDC[GxFP[&>,#pd=>M%:M%(Ot>QV<Db#H~Qyhd:/5",
"#&!AvH)Y2A`V.Qn1d(*A2OCg'>xlwl(-wh,DKS.}M1STsm2+$N'8'G10Kdzr2PmxFfB]A]XCEF^YgHMSzFF<.K>ykz:FsL</r9$;_$:|TI4cE(bXD#E+!,^V!/-9VOZgW<#'+07`MQ42yIMfSd/b8v+6k;s.+X>D!MC1fIcb;v:t%U6kvVI(rW!*'K;3knkzv6Y.+)[*(l1MF.q-r~TR<WZ,~!9]qEmH4>Xv/:J2sL(my_5K",
"8k1OI#[r`%Iq`OLwNWAc/%02YEY!c*yQ'{vst=(qG_EC[`3RC>XCPHZSX^t2_R|~r9p3n6AbUv_!Qwvg1`.Ucl#OS(B<ThS#)[>y_)g`l(8,WTB}[^RndL`%^]78^JV<#g&P=KB%'FGE/tO}9OYzQ<y-[N0UJZR,kIBSm(88sD]7771f0kb)l<'kV)H]wS4}h`xDT-]43*03P47`DV1R_:6s1z2q-<_{Accxn4)frm}q~^ls",
"]T>|P1!p)^D8&~YPcyLT#[KJ7I.ZYCfn3{Op1JEmA9&YTc09IF,)_QkRDAW88>k3q%Y^(A.*q3/zKMwTtGQ(-]bFUEZt/*E__psU#yPsYY<#'l$Sn.rA6I^4Sk]QZU5Yl17PT8v$`%0Onq2KZgYms5/fZ|MX6I>fHCIj5CNU<X3x81j9,q+f48l-yC28;N>D|yQ&75QQlPpSp/QGF=p;Qfn.f|4R#/Pj&MZ{;nV|JvAhZ$SP",
"Q&n)w/'X$;/(,0KJ*:xzjB2*2&52I3)`m'I'<.wJZ[~]^HLm3PvC('|/IjG|xE5j}f;T~8f5zfND-/LLF9I!8G'Q{Oy78+p)!F$-^%j^gYxy51/|VDxl0TT$6`4;t.M+#FEH>`8:j59G0!O)H%67&&81U:O{lOr!lm%j_mD9p=pGw%V9jG:RN%EgrlnC#rV)G9p#=ww9+]m_c]#d77`J}q9CFNU/FhBdndp[n;1BwvOc!T%l",
"q:j#gD5KJ|'/VI(!==.X^/G5bQKBE(K+82!p$~M_1_5LpmWmM2<ZV5b81L[P3C*KFyUv9P`_p'HzfT3!2LC%JJ&tUD%wd}/M;Kpq/6G-PV|/74%9!S0C'X=7wm*YLvK$;R+t)YDPfpWw)vJ(]VN5:)t0gMbc]&(gL$],bz[&hrq<TR56q1X!X_{JDhBK|wT2w=9jM%JjW^|5W(7n4,%>lk/7YNXxC69Wx-TY!|rSH(+77912",
"/#6wm+$bS(NlF,vG8rNbWSI%[6Tzz~(dmKG:#b_GFzc,M&7.c5{n85P/NE^HDcpl-]w|d)j0AdCPg%CVFI4yX1=kyNGKF9P'gnKPs)F]cg,WjBrS;EH<8O0dqbr'Q3[z:$k7`3Ff;pY2b.{rSD/Z)HU%h:V$z(A6UEkqc>[YJkpB2b*[y6.63N.>!L4<KWzU}=z:(M`x*^j^NX!Mj.)mGP>LVdI6.t:h&!~OvZ<5Qv=Kj'+4",
"zOK[c=1l.#ZlU/&l2CCB19Osb{U$Ik11J^f&GAA|]7<)rn5KSdpvCS9{~w>d]|&}nOtPSv`b:D4[!=B)-I_89Q<TqrZngQ|]K)G-H>,6#sl&~(%Qnv%)4/F8-AA^f4dbVnMjJRs{H(NQR3Y6bLdxN.6~<ED:L{]vs7LTw%h8/t{t'72dT{Y;bl4C&Y6R80$L,M4p>{74Pv5}%<HMrw#y'|wc,{8k=7lf$k>#]EE!D<88PZF*",
"^D`-Ryj$zw>;/^|`)W3r867|nE^z,xrxSltP,-TB,/'K9)Jh%C9/DyQ.O1UMXBU,II$d`.UQ>6;Y`Qw/wt9x~)t.d8,-9kr^qP0!Y!g:P;jGwt$06qg&$!t^4.ZT>'rs0B3v<8V^qHJ'Xj<v!Eq1&#*_<Vj&h:$.04>,A&/(:{dQn'vHS`qj+Ab,UDVG=WdA4c+RTn],Ifn/h45ZDHb9.hC;8(;,(4~8tC10F{6*(^j*',pN",
"`t0zh'FSz-%WxRtt3^dE!mC5]BpNjg0IND%C^X,^gy*29/JZ50PSP~hxTkFVlcc8/f[<Bb%6v8dl4~P%H3[*T1[fA3#rw+1=6')nnpUM12T42V'MzBFI~Pw0W%ZN!jG-%}t<!-K#I4Q(E9C>7!=AVf8tA-kg|:`HgU4/2q{{;d=;w}-E3s:lb75K*#}2{I*)ZU+Q39H6B]CY*x$6ll+UvGy);z+s7V*vQd_7wl-BgT*%$/Ag",
"d'-`O(>PpMFX79fx7#+n3)+<5354B$Z&,GkQMJk=g6+6D>`^v6)|h/UzSw<SpQ>UUbL!gSd)XUL^IAGgh^X[g1E_]L$wxtX[7>bn*W#{&D36lpERE6|b~I:,m>3C>+h;h+f8wcShk.W0&15Ur*MWN(dq3{Rh5y6ml_/Z~E%Ey:%'Uj|t5>8'#;&Wt!NdUU8sJfvDTGDF=AUCw>3sFb'2w9}&VQQwVyIkJ2.g[|V;DOJ;q/A+",
"hpWslO1x^WF&OPPTt0tv%3S0<q>m20td-ZGK!94gB[lvF>=C-Ll.544B`9wzEG,h<Dq]F*93(v<_IT1MO0^)Ep6<0W9k32d:`fmS4FGW)t~IQ[n9Q7X:^mLq.E~hRSwnP;>BsMKW`bJ2<r8QqKM*2/*Z$r=cE82m%sO:4QN&PARvM6!4F+4&R#V+5z;'2}Wz$_b=%`*DM=kZTG4B$.-rglYzID~cL8319R|jShf'C;hE{)b^",
"SRyJIn's~T!Jkj3XW$0)m]6Q`^_**FYcB#-p<:5O_MSCIH[NB(=E/&!p^4ll/4bTgROdSW+2tFQh_8r30FfmD'!zp!#YDV8G1Y^QKr`jI{'PnJD4yB8c0r87)]w3*>bt#zEG:J/C.'O7IldQL+,:d-O=lNXSP,sRgA,w'k5+_W==kkr4w]j+d[*>=U~%`PBn2Jr*w;q.O;ZPl6bQq:1.|N![6t/LM-Z&},[`#W$|nLWm:Tk-",
"d|]QnMYCjBDOnLfj6M+k$Y7TCY7T]XXC-y[Wh8M=!!+:ZRYtrwlIf}s%{If=m4D5ly1pfV`x`PSB[&=/6%k*glZy~,j`&',RRfL}(HAQ9.;1C(1f]Zy7nGGn2kHT]+&r]q*BQ,/.%UsDP)k//%##)[yjgUL][4x}nGc2+GF^nn9.WR>*U0[]ER/bN#ERYWN9HFgzE%2j2!c[$74vbJ{MOR;`|A:#<^Nf+9X(6y-~#L`8P:MH",
"GJNjz,D,vf!6vV)42~^EB;<'V5&vI:*BfQ=$U*3RsU/Y'AA63=%j#9#_>M~+BBN#c5vHj)zC>t7'%A<(kl2zk=.8Npmj[~T&z-mI;UG=J*#F~UX<LsVyn~KrB:N}h1bd1y1Q5{({JBG}UU83CH%BqG-xDyqrz+8`2F}8x42Z!z^TEJb#=]ccWB'Nw)LHC!SvRTHq1~}=%r!p(XjXpkmZ{9jyIRZnBYk%8)U/-UwG^gk3JJ|V",
"x[rG3ffc|K!O-kj!g~+BV0yp_^TrG:Vfj>H&A^`l.t*qCqZ$c9$vU%0{pf7vJM_pJL}dzOTl9-,mhKn^FWmNy`nr,9NxGjR9B|{A!6CW}S<yjm14FQIA~.:v^v5;6-7]_fC$6-W$m0$<.r(nQ07d'f>3/;-7X&AE)^v4M(QhsSk}{dA.t%')#|-=%&P_D`+.LP`$L9dG4p9h8(~`SFXP1fbVKjQR<$gB_&Q79YT2/-w.`C$L",
"CR$W3(jQ0lm13zFO=|5(+AS>_R*PtqZCF/c44|SI*MbBrL851Mcdy[j${Cn/Xy~gL=80R>$7D2U#OB#t'$QkXcC1BK+zWP!P=k0.-xI{Z<]0FgfXpRD=LqgEsWHJq1d%tG=(Bh6y98'cP#T~l>:!_~DHfCXf8T$W,SS4FyP.c>]xwszEO%*]A:Ut[v)lQTOGDf3DLpKJK&>'S6yH.rqn`}I_0;S|1;UYrs:Kzn`XtRl*97&p",
"Uhw>S`(4<:)~:T~Br&|BJGh0FRy+Wtl7FkyS8m.(zEV+BZ|[ckbLy3hrCZA124UW+jp{KszDcA';q:&nk]>l&;K3%*_7TzY6IKd}3j_D}1KU}6-7_`'zE7|b!![=7AM1MVI&lF7!(#KC(-,NW7Wr.Zvg,Y*xm|<'4v`:5IdpgBr7T;~(Z0fQ&O^Q~.xpM;rWS'h4G)*4m6[OW/x5Q.R*pf#fM;L,sUm4x:/X*VcfBbdj_&6x",
")<td71Z]9zq*0~/Fz]/cfh6b&L5VB]#t$jB%]&&*`2.lN!!m*b$9B((2(k[f43*NgT`p,^*G3TH,8]W!+=ff4K(+0#-%DU~yWIQ`l8'Y^LqHlJ,CTZ8Z'!2Fsy#(q([7A1h:yN:J8(NXg-'5h;l3#zW+:<]r2SWzh#_'gw,VNkO~mO<>8>l0cJGQE4+Tn8,~!Z;GGT$h=&AZ(CW9V^M(.1]$v$MZNGjXv9,Ud=lX6wc_OX34",
"!4W'0<g}X*FbOf{S+~P01-t<L.U0YM3JKTR([/8jTR*9%v7,N<AHP8Mms/O4K,#t{hV)~B+!Q4f2h,}'{{E36I(WYX7]8|*%--9gC!2,B%C)6&6{XZSVL:$Rh`>x(OdY8m-|v%R'd<f+]+qxm_U}w)>Y)(]t[_~>ZIPhcA%57Y'.g>lz%&>*d/|E<5pV()S=$&_%B-7PC;jk6%r0lkm*~Ex,_Q-O+Jvm=h(:#T4k#6SUT5CP",
"x]/t_-rl]A;_O[B%,I&cm<UO{`S(_ZbIcVK)y[{fRUJ74;2I%skI54T)(#)M+R<3EVk7sdyE:`Y>U*IPz`k`ZVThE(xGQcIzf&Wzk%Y}~ms8XK3}V$%.ywp_XyCW%2z9NQp`<hw_~CI~Dt~2=#v=MTUL$bW_52QTWtb%d0MDR;1v!b&,>{b>SmM>bf>4;n[$pX/!&lZ_vn]cD#%w,I-W,dZ1`^`fNQ[IVFN,.~f,>5j6ZkMg",
"Ut#9]2'}:Hw/G|58.2t:*[l^Sg[U7#70M$:W,JSNgP51sB*:v9$|n91X71#3hqF=`2*5V=S+O,+Jr7_,11Q!,/|d$,=l8R^'Z1=Egjvjp%OVx}DW0&g)gX2-&wBv7(UO5[ppHGY))#|BM3fAsM5zl;BwRKw!1Jy5+&s*S*Tsv~^*y~P^]2O!mwHNl[yf>V)qY$dT_|;&GVK<dM-$%j.;Yclw1mN^b~-L7MmZ$=#CQ#.GCj$-",
"]&([!%rHJ(nf4_7A8my1)'E+z)EJ5c2h1,=7vVlp1crP<c/Q&0jW{y7Xz<1S,9A8rM'Al(y^9W{,'S<vNtg4`-^-:kSB/Vv4E`PC/5hn:ntC]Y;SFlBwsh6r-;qr0]dx^3xV}EMf'!c[FIA'%B5lGV/0=`>RlB3K]';Bd_fUY6#E:h;ASM_8+!AJl#*wT}[_k<JD}'}F'GxS&E;9w-pFnBJ)<{1S$%{5yx:43DhdzL&P'vt}",
"<+t;KNH3qVF9)t$mU]+lwLmD0Ut*NbRKJz1lTEq~sIzWE6#>s^EzykJMK4d%&9U./3SDx_bn^f{F9X#xF/F*Bq4~UUwOsc<.bj-{z`T{d-;l[S>h{j9<8OyWG3qrCB,wc&WvSK^5d(D'xyXZLYc(QHG~tl>1k8O,f{V0L#f/p8'/[X:_UOx~/AR:%!>{HR!!!!!!!!!!!!!!!!!!!!",
};

template <std::size_t Lines> inline void Unpack(const char* const (&text)[Lines], W address) {
    W digits[128] = {};
    for (W digit = 0; digit < 85; digit++) digits[Letters[digit] & 127] = digit;
    for (const char* line : text) {
        for (; *line != 0; address += 4) {
            W word = 0;
            for (W place = 0; place < 5; place++) word = word * 85 + digits[*line++ & 127];
            S4(word, address);
        }
    }
}

// Threads take turns, because they share the one array.
static int NextMove(const std::string& state) {
    static std::atomic<bool> busy(false);
    static bool unpacked = false;
    if (state.size() > StateBytes) return 0;
    while (busy.exchange(true)) {
    }
    if (!unpacked) {
        Unpack(DataText, 1048576);
        Unpack(BookText, Book);
        unpacked = true;
    }
    std::memcpy(Memory + State, state.data(), state.size());
    const W column = answer(State, W(state.size()), Book, BookBytes);
    busy = false;
    return SW(column);
}

}  // namespace bestmove_submission

int next_move(std::string state) { return bestmove_submission::NextMove(state); }

void init() { next_move(std::string()); }
